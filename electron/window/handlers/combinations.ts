import type { combinationsCalls } from '../../../core/api/combinations.ts';
import { combinationsOfPlayer } from '../../../db/combinations.ts';
import { trainerResults } from '../../../db/trainer.ts';
import { recordTraining } from '../../services/play/training.ts';
import type { Handlers } from '../handler.ts';

export const combinationsHandlers: Handlers<typeof combinationsCalls> = {
  playerCombinations: ({ db }, playerId) => combinationsOfPlayer(db, playerId),
  trainerResults: ({ db }) => trainerResults(db),
  recordTraining: ({ db }, result) => recordTraining(db, result),
};
