import type { z } from 'zod';

/** One request from the window to the main process. `output` exists only as a type. */
export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  output?: Output;
  /** The answer grows with the history. It has to be plain JSON, and travels as text: the page's bridge copies objects one by one. */
  isLong?: true;
}

export type InputOf<Of extends Call> = z.input<Of['input']>;
export type OutputOf<Of> = Of extends Call<z.ZodType, infer Output> ? Output : never;

/** `takes(schema).gives<Output>()` */
export function takes<Input extends z.ZodType>(
  input: Input,
): Record<'gives' | 'givesLong', <Output>() => Call<Input, Output>> {
  return { gives: () => ({ input }), givesLong: () => ({ input, isLong: true }) };
}

/** `tables` are those that the answer was read from. */
export type Reply = { ok: true; value: unknown; isText: boolean; tables: string[] } | { ok: false; message: string };

/** A failure is an `Error` whose message is ready to show. */
export function answerIn(reply: Reply): unknown {
  if (!reply.ok) throw new Error(reply.message);
  return reply.isText ? JSON.parse(reply.value as string) : reply.value;
}
