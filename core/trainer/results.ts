import { z } from 'zod';
import type { Marks } from '../career/feats.ts';
import { COMBINATIONS, type CombinationName } from '../combinations/book.ts';
import { personKey } from '../stats/match-row.ts';
import { storedNameSchema } from '../teams/team.ts';

export const CHALLENGES = ['shootOut', 'corners', 'oneTimers', 'relay', 'recital'] as const;
export type ChallengeName = (typeof CHALLENGES)[number];

/** A lesson's stages. The place of each in this list is the medal that it gives: none, bronze, silver, gold. */
export const STAGES = ['watch', 'slow', 'atSpeed', 'defended'] as const;
export type Stage = (typeof STAGES)[number];
export const GOLD = STAGES.length - 1;

/** More than any challenge has time for. */
const MOST_POINTS = 999;

export const trainerResultSchema = z.union([
  z.object({ person: storedNameSchema, task: z.enum(COMBINATIONS), best: z.int().min(1).max(GOLD) }),
  z.object({ person: storedNameSchema, task: z.enum(CHALLENGES), best: z.int().min(1).max(MOST_POINTS) }),
]);

export interface TrainerResult {
  person: string;
  task: CombinationName | ChallengeName;
  best: number;
}

/** Zero where there is none. */
export function bestOf(results: readonly TrainerResult[], person: string, task: TrainerResult['task']): number {
  return results.find((result) => result.task === task && personKey(result.person) === personKey(person))?.best ?? 0;
}

/** A better medal counts as each lesser one too. */
export function medalMarks(results: readonly TrainerResult[], person: string): Marks {
  const withMedal = (least: number): number =>
    COMBINATIONS.filter((name) => bestOf(results, person, name) >= least).length;
  return { bronzeMedals: withMedal(1), silverMedals: withMedal(2), goldMedals: withMedal(GOLD) };
}
