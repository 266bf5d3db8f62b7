import { z } from 'zod';
import { Refusal } from '../../refusal.ts';
import { fold } from '../../text/fold.ts';
import { LANGUAGES, translator } from '../../text/translate.ts';
import type { PhasePlan, Plan } from './plan.ts';

export const PLAYOFF_SIZES = [0, 2, 4, 8] as const;

/** The short way to ask for one group and a play-off. `rounds` is 0 where the games come from a list. */
export const leagueFormatSchema = z.object({
  rounds: z.literal([0, 1, 2]),
  playoff: z.literal(PLAYOFF_SIZES),
  bestOf: z.literal([1, 3, 5, 7]),
});
export type LeagueFormat = z.infer<typeof leagueFormatSchema>;

/** One group, and a play-off of four unless another is asked for. */
export function leaguePhases(entrants: number, format: Partial<LeagueFormat> = {}): PhasePlan[] {
  const { rounds = 1, playoff = playoffFor(4, entrants), bestOf = 1 } = format;
  if (playoff > entrants) throw new Refusal('desk.refusal.playoffTooLarge', { size: playoff, teams: entrants });
  const group: PhasePlan = { name: 'Group', kind: 'groups', rounds };
  return playoff === 0 ? [group] : [group, knockout('Play-off', 'Group', playoff, { bestOf })];
}

/** The largest play-off without byes, up to the wanted size, that so many can fill. */
export function playoffFor(wanted: number, entrants: number): LeagueFormat['playoff'] {
  return PLAYOFF_SIZES.findLast((size) => size <= Math.min(wanted, entrants)) ?? 0;
}

/** Each fitted to the number of entrants. Their phases' names are shown in the reader's language: see `phaseName`. */
const BUILT_IN = {
  league: (entrants) => ({ phases: leaguePhases(entrants, { playoff: 0 }) }),
  'league-playoff': (entrants) => ({
    phases: leaguePhases(entrants, { playoff: playoffFor(entrants < 12 ? 4 : 8, entrants) }),
  }),
  'groups-playoff': (entrants) => {
    const groups = 2 ** Math.max(entrants < 4 ? 0 : 1, Math.floor(Math.log2(entrants / 4)));
    return { phases: [{ name: 'Groups', kind: 'groups', groups }, knockout('Play-off', 'Groups', 2)] };
  },
  open: tableHockeyOpen,
  'world-championship': (entrants) => {
    const groups = entrants < 4 ? 1 : Math.max(2, 2 ** Math.floor(Math.log2(entrants / 8)));
    const playoff = knockout('Play-off', 'Groups', entrants < 10 ? 2 : 4, { reseed: true });
    return { rules: 'iihf', phases: [{ name: 'Groups', kind: 'groups', groups }, playoff] };
  },
  olympics: (entrants) => ({
    rules: 'iihf',
    phases: [
      { name: 'Groups', kind: 'groups', groups: Math.max(1, Math.round(entrants / 4)) },
      { name: 'Play-off', kind: 'knockout', from: { phase: 'Groups', ranks: [1, null] } },
    ],
  }),
  knockout: () => ({ phases: [{ name: 'Knockout', kind: 'knockout' }] }),
  swiss: () => ({ phases: [{ name: 'Swiss', kind: 'swiss' }] }),
  'double-elimination': () => ({ phases: [{ name: 'Double elimination', kind: 'double-elimination' }] }),
} satisfies Record<string, (entrants: number) => Plan>;

export type BuiltInPlan = keyof typeof BUILT_IN;
export const BUILT_IN_PLANS = Object.keys(BUILT_IN) as BuiltInPlan[];

export function builtInPlan(name: BuiltInPlan, entrants: number): Plan {
  return BUILT_IN[name](entrants);
}

/** By its key, or by its plain name in either language. */
export function builtInPlanCalled(text: string): BuiltInPlan | undefined {
  const letters = (name: string): string => fold(name).replace(/\band\b|[\s_+&-]/g, '');
  return BUILT_IN_PLANS.find((plan) =>
    [plan, ...LANGUAGES.map((language) => translator(language)(`plan.builtIn.${plan}`))].some(
      (name) => letters(name) === letters(text),
    ),
  );
}

function knockout(name: string, phase: string, places: number, more: Partial<PhasePlan> = {}): PhasePlan {
  return { name, kind: 'knockout', from: { phase, places: [1, places] }, ...more };
}

/** Basic groups of up to 16, an upper and a lower final group with carried games, and a play-off for each. */
function tableHockeyOpen(entrants: number): Plan {
  const rules = 'table-hockey';
  if (entrants < 12) {
    const playoff = knockout('Play-off', 'Group', playoffFor(entrants < 10 ? 4 : 8, entrants), { bestOf: 5 });
    return { rules, phases: [{ name: 'Group', kind: 'groups' }, playoff] };
  }
  const groups = Math.max(2, Math.ceil(entrants / 16));
  const upper = Math.max(2, Math.min(8, Math.floor(32 / groups), Math.ceil((0.55 * entrants) / groups)));
  const rest = entrants - upper * groups;
  const lowerGroups = Math.ceil(rest / 16);
  return {
    rules,
    phases: [
      { name: 'Basic', kind: 'groups', groups },
      { name: 'Final A', kind: 'groups', from: { phase: 'Basic', places: [1, upper] }, carry: true },
      { name: 'Final B', kind: 'groups', from: { phase: 'Basic', places: [upper + 1, null] }, groups: lowerGroups },
      knockout('Play-off A', 'Final A', upper * groups > 20 ? 16 : 8, { bestOf: 7, bronze: 0 }),
      knockout('Play-off B', 'Final B', Math.max(1, Math.floor(playoffFor(8, rest) / lowerGroups)), {
        bestOf: 3,
        bronze: 3,
      }),
    ],
  };
}
