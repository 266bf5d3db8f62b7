import {
  keepPreviousData,
  notifyManager,
  type Query,
  QueryClient,
  replaceEqualDeep,
  type UseQueryResult,
  useQuery,
} from '@tanstack/react-query';
import { answerIn, type InputOf, type OutputOf } from '../../core/api/call.ts';
import type { Bridge, CallName, Calls, Notice } from '../../core/api.ts';

declare global {
  interface Window {
    shaibu: Bridge;
  }
}

type Api = { [Name in CallName]: (input: InputOf<Calls[Name]>) => Promise<OutputOf<Calls[Name]>> };

/** The tables that each query's answer was read from. */
const sources = new WeakMap<object, string[]>();

async function call(name: string, input: unknown, query?: object): Promise<unknown> {
  const reply = await window.shaibu.call(name, input);
  if (query) sources.set(query, reply.ok ? reply.tables : []);
  return answerIn(reply, () => scheduler.postTask(() => {}));
}

/** The main process's calls. A failure is an `Error` whose message is ready to show. */
export const api = new Proxy({} as Api, { get: (_target, name: string) => (input: unknown) => call(name, input) });

/**
 * An answer is the old one or the new one, never a mix. Mixing them splits one entrant, met in several places of an
 * answer, into several objects, and the rules tell entrants apart by identity.
 */
function wholeAnswer(old: unknown, fresh: unknown): unknown {
  return replaceEqualDeep(old, fresh) === old ? old : fresh;
}

// The library's own timer would let a control that was just changed spring back for a frame.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  defaultOptions: {
    // Nothing goes stale by itself: the main process says when anything was written.
    queries: {
      staleTime: Number.POSITIVE_INFINITY,
      gcTime: 0,
      retry: false,
      networkMode: 'always',
      structuralSharing: wholeAnswer,
    },
    mutations: { networkMode: 'always' },
  },
});

export interface QueryOptions {
  enabled?: boolean;
  keepPrevious?: boolean;
}

function queryOf<Name extends CallName>(
  name: Name,
  input: InputOf<Calls[Name]>,
): { queryKey: unknown[]; queryFn: () => Promise<OutputOf<Calls[Name]>> } {
  const queryKey = [name, input];
  const queryFn = (): Promise<unknown> => call(name, input, queryClient.getQueryCache().find({ queryKey }));
  return { queryKey, queryFn: queryFn as () => Promise<OutputOf<Calls[Name]>> };
}

/** How long an answer that was asked for ahead waits for its screen, in milliseconds. */
const KEPT_AHEAD = 1000;

/** Asks before the screen that needs the answer is drawn. A failure shows there. */
export function askAhead<Name extends CallName>(name: Name, input: InputOf<Calls[Name]>): Promise<void> {
  return queryClient.prefetchQuery({ ...queryOf(name, input), gcTime: KEPT_AHEAD });
}

/** A call's answer, asked for again whenever a table that it was read from changes. */
export function useApi<Name extends CallName, Data = OutputOf<Calls[Name]>>(
  name: Name,
  input: InputOf<Calls[Name]>,
  options: QueryOptions & { select?: (answer: OutputOf<Calls[Name]>) => Data } = {},
): UseQueryResult<Data> {
  const { keepPrevious, ...rest } = options;
  return useQuery({
    ...queryOf(name, input),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    // What is selected from an answer is worked out only when the answer differs, and needs no comparing.
    ...(rest.select && { structuralSharing: false }),
    ...rest,
  });
}

export function onNotice(listener: (notice: Notice) => void): void {
  window.shaibu.listen(listener);
}

/** Ends when all that is shown of these tables, or of any, was read after this call. */
export async function askAgain(written?: readonly string[]): Promise<void> {
  const refresh = async (query: Query): Promise<void> => {
    // A fetch under way may have read before the change. Ending it first keeps a run of changes from queueing up fetches.
    if (query.state.fetchStatus === 'fetching') await query.promise?.catch(() => {});
    const read = sources.get(query) ?? [];
    // An answer from no table is a failure or comes from memory, like a simulation's progress.
    if (!written || read.length === 0 || read.some((table) => written.includes(table)))
      await queryClient.invalidateQueries({ predicate: (other) => other === query }, { cancelRefetch: false });
  };
  await Promise.all(queryClient.getQueryCache().getAll().map(refresh));
}

onNotice((notice) => {
  if (notice.kind === 'changed') void askAgain(notice.tables);
});
