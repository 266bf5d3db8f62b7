import type { z } from 'zod';
import { columnOf, valuesIn } from './columns.ts';

/** One request from the window to the main process. `output` exists only as a type. */
export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  output?: Output;
  /** The answer may have many rows. It has to be plain JSON, and travels as text: objects are copied one by one at each hop. */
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

/** An answer as it is, or a long one by columns. */
type Packed = { value: unknown } | { json: string };

/** `tables` are those that the answer was read from. */
export type Reply = ({ ok: true; tables: string[] } & Packed) | { ok: false; message: string };

export function packedAnswer({ isLong }: Call, value: unknown): Packed {
  return isLong ? { json: JSON.stringify(columnOf([value])) } : { value };
}

/** A failure is an `Error` whose message is ready to show. `pause` is awaited between the steps of reading a long answer. */
export async function answerIn(reply: Reply, pause?: () => Promise<unknown>): Promise<unknown> {
  if (!reply.ok) throw new Error(reply.message);
  if ('value' in reply) return reply.value;
  return (await valuesIn(JSON.parse(reply.json), pause))[0];
}
