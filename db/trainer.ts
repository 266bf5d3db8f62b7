import { personKey } from '../core/stats/match-row.ts';
import type { TrainerResult } from '../core/trainer/results.ts';
import { type Db, sql } from './connection.ts';

/** Everyone's, the best first. */
export function trainerResults(db: Db): TrainerResult[] {
  return sql<TrainerResult>(db, 'SELECT person, task, best FROM trainer_results ORDER BY best DESC, rowid').all();
}

export function keepBest(db: Db, result: TrainerResult): void {
  sql(
    db,
    `INSERT INTO trainer_results (person_key, task, person, best) VALUES (:key, :task, :person, :best)
     ON CONFLICT DO UPDATE SET person = :person, best = max(best, :best)`,
  ).run({ ...result, key: personKey(result.person) });
}
