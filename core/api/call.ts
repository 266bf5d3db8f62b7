import type { z } from 'zod';

/** One request from the window to the main process. `output` exists only as a type. */
export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  output?: Output;
  /** The answer grows with the history. It has to be plain JSON, and travels as bytes: objects are copied one by one at each hop. */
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

/** An answer as it is, or a long one as deflated JSON: whole, or a list in slices. */
export type Packed = { value: unknown } | { json: Uint8Array<ArrayBuffer> } | { slices: Uint8Array<ArrayBuffer>[] };

/** `tables` are those that the answer was read from. */
export type Reply = ({ ok: true; tables: string[] } & Packed) | { ok: false; message: string };

function inflated(json: Uint8Array<ArrayBuffer>): Promise<unknown> {
  return new Response(new Response(json).body?.pipeThrough(new DecompressionStream('deflate'))).json();
}

/** A failure is an `Error` whose message is ready to show. `pause` is awaited between the slices of a list. */
export async function answerIn(reply: Reply, pause?: () => Promise<unknown>): Promise<unknown> {
  if (!reply.ok) throw new Error(reply.message);
  if ('value' in reply) return reply.value;
  if ('json' in reply) return inflated(reply.json);
  const rows: unknown[] = [];
  for (const slice of reply.slices) {
    if (rows.length > 0) await pause?.();
    rows.push(...((await inflated(slice)) as unknown[]));
  }
  return rows;
}
