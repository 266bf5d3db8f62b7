import { z } from 'zod';
import type { CombinationCount } from '../combinations/counts.ts';
import { idSchema } from '../teams/team.ts';
import { type TrainerResult, trainerResultSchema } from '../trainer/results.ts';
import { takes } from './call.ts';

export const combinationsCalls = {
  playerCombinations: takes(idSchema).gives<CombinationCount[]>(),
  trainerResults: takes(z.void()).gives<TrainerResult[]>(),
  recordTraining: takes(trainerResultSchema).gives<void>(),
};
