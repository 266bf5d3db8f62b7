import type { z } from 'zod';

/** One request from the window to the main process. `output` exists only as a type. */
export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  output?: Output;
}

export type InputOf<Of extends Call> = z.input<Of['input']>;
export type OutputOf<Of> = Of extends Call<z.ZodType, infer Output> ? Output : never;

/** `takes(schema).gives<Output>()` */
export function takes<Input extends z.ZodType>(input: Input): { gives<Output>(): Call<Input, Output> } {
  return { gives: () => ({ input }) };
}
