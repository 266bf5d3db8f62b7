import { AsyncLocalStorage } from 'node:async_hooks';

const statementsOfWork = new AsyncLocalStorage<Set<string>>();

export function noteStatement(text: string): void {
  statementsOfWork.getStore()?.add(text);
}

/** Runs `work`, and gives those of `tables` that its statements name: all that it read, and perhaps more. */
export async function withTablesRead<Value>(
  tables: readonly string[],
  work: () => Value,
): Promise<{ value: Awaited<Value>; tables: string[] }> {
  const statements = new Set<string>();
  const value = await statementsOfWork.run(statements, work);
  const words = new Set([...statements].join(' ').split(/\W+/));
  return { value, tables: tables.filter((table) => words.has(table)) };
}
