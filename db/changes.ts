import type { UndoState } from '../core/api/app.ts';
import { Refusal } from '../core/refusal.ts';
import { type Phrase, type Wording, wordingOf } from '../core/text/translate.ts';
import { type Db, hasMoved, sql } from './connection.ts';
import { recording, type Step, takeBack } from './journal.ts';
import { refuseIfRestored } from './restores.ts';

/** More than the games of a large tournament, each of which is a change. */
const CHANGES_KEPT = 5000;

/** One transaction that the user can undo. Inside another transaction it becomes a part of that one. */
export function change<Result>(db: Db, label: Phrase | ((result: Result) => Phrase), work: () => Result): Result {
  if (db.inTransaction) return work();
  return transact(db, () => {
    const { result, steps } = recording(db, work);
    if (steps.length === 0) return result;
    sql(db, 'DELETE FROM changes WHERE undone = 1').run();
    const { lastInsertRowid } = sql(db, 'INSERT INTO changes (label, steps) VALUES (:label, :steps)').run({
      label: JSON.stringify(wordingOf(typeof label === 'function' ? label(result) : label)),
      steps: JSON.stringify(steps),
    });
    sql(db, 'DELETE FROM changes WHERE id <= :id').run({ id: Number(lastInsertRowid) - CHANGES_KEPT });
    return result;
  });
}

/** One transaction outside undo. It must not write to, or refer to, a row that an undo can take away. */
export function transact<Result>(db: Db, work: () => Result): Result {
  if (db.inTransaction) return work();
  const guarded = db.transaction(() => {
    refuseIfRestored(db);
    const result = work();
    if (hasMoved(db)) throw new Refusal('app.data.moved');
    return result;
  });
  // Taking the write lock first makes a second process wait instead of fail.
  return guarded.immediate();
}

/** Runs `work` as a trial: its writes stand only if `isKept` says so. */
export function rehearse<Result>(
  db: Db,
  work: () => Result,
  isKept: (result: Result) => boolean = () => false,
): Result {
  const takenBack = Symbol();
  let result: Result | undefined;
  try {
    db.transaction(() => {
      result = work();
      if (!isKept(result)) throw takenBack;
    }).immediate();
  } catch (error) {
    if (error !== takenBack) throw error;
  }
  return result as Result;
}

/** Differs after any write, by this connection or another. */
export function writeStampOf(db: Db): string {
  return sql<string>(db, "SELECT total_changes() || ':' || data_version FROM pragma_data_version").pluck().get() ?? '';
}

export function undoState(db: Db): UndoState {
  return { undo: nextChange(db, 'undo')?.label ?? null, redo: nextChange(db, 'redo')?.label ?? null };
}

/** Undoes or redoes one change, keeps the way back in its place, and gives its label. */
export function revert(db: Db, direction: keyof UndoState): Wording {
  return transact(db, () => {
    const next = nextChange(db, direction);
    if (!next) throw new Refusal(direction === 'undo' ? 'app.nothingToUndo' : 'app.nothingToRedo');
    const stored = sql<string>(db, 'SELECT steps FROM changes WHERE id = :id').pluck().get(next);
    const { steps } = recording(db, () => takeBack(db, JSON.parse(stored ?? '[]') as Step[]));
    sql(db, 'UPDATE changes SET undone = NOT undone, steps = :steps WHERE id = :id').run({
      id: next.id,
      steps: JSON.stringify(steps),
    });
    return next.label;
  });
}

function nextChange(db: Db, direction: keyof UndoState): { id: number; label: Wording } | undefined {
  const row = sql<{ id: number; label: string }>(
    db,
    direction === 'undo'
      ? 'SELECT id, label FROM changes WHERE undone = 0 ORDER BY id DESC LIMIT 1'
      : 'SELECT id, label FROM changes WHERE undone = 1 ORDER BY id LIMIT 1',
  ).get();
  return row && { id: row.id, label: JSON.parse(row.label) as Wording };
}
