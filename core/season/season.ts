import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { nameSchema } from '../teams/team.ts';
import type { Translate } from '../text/translate.ts';
import { MAX_ENTRANTS } from '../tournament/rules.ts';

const MAX_PLACE_POINTS = 1_000_000;
export const MAX_SEASON_TOURNAMENTS = 366;

export const seasonRulesSchema = z.object({
  name: nameSchema,
  /** For the first place, the second… A place beyond the list earns nothing. */
  points: z.array(z.int().min(0).max(MAX_PLACE_POINTS)).min(1).max(MAX_ENTRANTS),
  /** How many of each person's tournaments count. Null: all. */
  best: z.int().min(1).max(MAX_SEASON_TOURNAMENTS).nullable(),
});
export type SeasonRules = z.infer<typeof seasonRulesSchema>;

export interface Season extends SeasonRules {
  id: number;
  tournamentIds: number[];
}

export function countingText(t: Translate, { best }: SeasonRules): string {
  return best === null ? t('hall.page.allCount') : t('hall.page.bestCount', { count: best });
}

/** A real league's. */
export const USUAL_POINTS: number[] = readPoints('100, 85, 75, 65, 60, 55, 50, 48, 46, 44, 42, 40, ...');

/** Whole numbers, best place first. Dots at the end go on with one fewer for each place. */
export function readPoints(text: string): number[] {
  const listed = text.trimEnd().replace(/(\.{2,}|…)$/, '');
  const cells = listed.split(/[\s,;]+/).filter(Boolean);
  const wrong = cells.find((cell) => !/^\d+$/.test(cell) || Number(cell) > MAX_PLACE_POINTS);
  if (wrong !== undefined || cells.length === 0 || cells.length > MAX_ENTRANTS)
    throw new Refusal('club.refusal.points', {
      text: wrong ?? text.slice(0, 40),
      max: MAX_PLACE_POINTS,
      places: MAX_ENTRANTS,
    });
  const points = cells.map(Number);
  const rise = points.findIndex((value, index) => value > (points[index - 1] ?? value));
  if (rise > 0) throw new Refusal('club.refusal.pointsRise', { place: rise + 1 });
  if (listed !== text.trimEnd())
    for (let next = Number(points.at(-1)) - 1; next > 0 && points.length < MAX_ENTRANTS; next -= 1) points.push(next);
  return points;
}

/** As `readPoints` takes them. */
export function pointsText(points: readonly number[]): string {
  const runStart = points.findLastIndex((value, index) => value + 1 !== points[index - 1]);
  const runsOut = points.at(-1) === 1 && points.length - runStart > 3;
  return runsOut ? `${points.slice(0, runStart + 1).join(', ')}, …` : points.join(', ');
}
