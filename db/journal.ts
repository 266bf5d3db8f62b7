import { type Db, quoted, sql, tableNames } from './connection.ts';

/** Undo leaves these alone: an unlocked kit, for one, is never taken back. */
const UNWATCHED_TABLES = ['changes', 'settings', 'unlocked_kits', 'trainer_results'];

type Value = string | number | null | Uint8Array;
type StoredValue = string | number | null | { base64: string };
type StoredRow = Record<string, StoredValue>;

/** What puts one row back. Columns go by name, so a step outlives a migration that adds one. */
export interface Step {
  table: string;
  /** The row's primary key after the change; null if it was deleted. */
  key: StoredRow | null;
  /** The row before the change; null if it was inserted. */
  before: StoredRow | null;
}

const recordings = new WeakMap<Db, Step[]>();

/** Has this connection report each row that it changes, so that no use case has to write its own undo. */
export function watchRows(db: Db): void {
  const columnsOf = new Map<string, { all: string[]; key: string[] }>();
  db.function('note_row', { varargs: true }, (table: unknown, action: unknown, ...values: unknown[]) => {
    const steps = recordings.get(db);
    const columns = columnsOf.get(String(table));
    if (!steps || !columns) return null;
    const key = action === 'DELETE' ? null : storedRow(columns.key, values.splice(0, columns.key.length) as Value[]);
    steps.push({
      table: String(table),
      key,
      before: action === 'INSERT' ? null : storedRow(columns.all, values as Value[]),
    });
    return null;
  });
  for (const name of tableNames(db).filter((table) => !UNWATCHED_TABLES.includes(table))) {
    const info = sql<{ name: string; pk: number }>(db, 'SELECT name, pk FROM pragma_table_info(:name)').all({ name });
    const columns = {
      all: info.map((column) => column.name),
      key: info.filter((column) => column.pk).map((column) => column.name),
    };
    if (columns.key.length === 0) throw new Error(`Table ${name} needs a primary key for undo`);
    columnsOf.set(name, columns);
    const key = columns.key.map((column) => `new.${quoted(column)}`);
    const before = columns.all.map((column) => `old.${quoted(column)}`);
    for (const [action, values] of Object.entries({ INSERT: key, UPDATE: [...key, ...before], DELETE: before })) {
      db.exec(`CREATE TEMP TRIGGER ${quoted(`note_${action}_${name}`)} AFTER ${action} ON main.${quoted(name)}
        BEGIN SELECT note_row('${name}', '${action}', ${values.join(', ')}); END`);
    }
  }
}

/** Runs `work`, and gives the steps that take it back. */
export function recording<Result>(db: Db, work: () => Result): { result: Result; steps: Step[] } {
  const steps: Step[] = [];
  recordings.set(db, steps);
  try {
    return { result: work(), steps };
  } finally {
    recordings.delete(db);
  }
}

export function takeBack(db: Db, steps: readonly Step[]): void {
  // A cascade reports children and parents in no fixed order.
  db.pragma('defer_foreign_keys = ON');
  for (const { table, key, before } of steps.toReversed()) {
    const [old, now] = [parametersOf(before, 'before'), parametersOf(key, 'key')];
    const where = `WHERE ${now.columns} = ${now.names}`;
    let text = `UPDATE ${quoted(table)} SET ${old.columns} = ${old.names} ${where}`;
    if (!before) text = `DELETE FROM ${quoted(table)} ${where}`;
    if (!key) text = `INSERT INTO ${quoted(table)} ${old.columns} VALUES ${old.names}`;
    sql(db, text).run({ ...old.values, ...now.values });
  }
}

/** A row's columns and their parameters as two lists in SQL, and the values to bind. */
function parametersOf(row: StoredRow | null, prefix: string): { columns: string; names: string; values: object } {
  const cells = Object.entries(row ?? {});
  return {
    columns: `(${cells.map(([column]) => quoted(column)).join()})`,
    names: `(${cells.map((_, index) => `:${prefix}${index}`).join()})`,
    values: Object.fromEntries(cells.map(([, value], index) => [prefix + index, liveValue(value)])),
  };
}

function storedRow(columns: readonly string[], values: readonly Value[]): StoredRow {
  return Object.fromEntries(
    values.map((value, index) => [
      columns[index],
      value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value,
    ]),
  );
}

function liveValue(value: StoredValue): Value {
  return value !== null && typeof value === 'object' ? Buffer.from(value.base64, 'base64') : value;
}
