import { QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';

/** The calls that the page has made, each waiting for its reply. */
const waiting = [];
let tell;
let askAhead;
let queryClient;

beforeAll(async () => {
  const shaibu = {
    call: () => new Promise((reply) => waiting.push(reply)),
    listen: (listener) => {
      tell = listener;
    },
  };
  vi.stubGlobal('window', { shaibu });
  ({ askAhead, queryClient } = await import('../../../renderer/app/api.ts'));
  return () => vi.unstubAllGlobals();
});
afterEach(() => queryClient.clear());

const answer = (value) => ({ ok: true, tables: ['settings'], value });
const settled = () => new Promise(setImmediate);
const ORDERS = [
  ['show', 'change', 'reply'],
  ['show', 'reply', 'change'],
  ['change', 'show', 'reply'],
  ['change', 'reply', 'show'],
  ['reply', 'show', 'change'],
  ['reply', 'change', 'show'],
];

for (const [kind, outdated] of [
  ['answer', answer('old')],
  ['failure', { ok: false, message: 'The database was damaged' }],
])
  test.each(ORDERS)(`an outdated ${kind} that was asked for ahead is replaced: %s, %s, %s`, async (...order) => {
    void askAhead('settings', undefined);
    const [query] = queryClient.getQueryCache().getAll();
    const screen = new QueryObserver(queryClient, { queryKey: query.queryKey, queryFn: query.options.queryFn });
    const steps = {
      show: () => screen.subscribe(() => {}),
      change: () => tell({ kind: 'changed', tables: ['settings'] }),
      reply: () => waiting.shift()(outdated),
    };
    for (const step of order) {
      steps[step]();
      await settled();
    }
    while (waiting.length > 0) {
      waiting.shift()(answer('new'));
      await settled();
    }
    expect(screen.getCurrentResult()).toMatchObject({ status: 'success', data: 'new' });
    screen.destroy();
  });
