import { medalMarks, type TrainerResult } from '../../../core/trainer/results.ts';
import { transact } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { keepBest, trainerResults } from '../../../db/trainer.ts';
import { creditFeats } from '../teams/kits.ts';

/** Outside undo, like the kits that medals unlock. */
export function recordTraining(db: Db, result: TrainerResult, now = new Date().toISOString()): void {
  transact(db, () => {
    keepBest(db, result);
    creditFeats(db, medalMarks(trainerResults(db), result.person), now);
  });
}
