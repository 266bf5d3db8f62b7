import { buchholzOf } from './criteria.ts';
import type { Outcome } from './rules.ts';
import { type GroupRecord, type Tally, tallyOf } from './tally.ts';
import { breakTie, type Tie, type TieStep } from './tie-break.ts';
import type { Entrant } from './tournament.ts';

const FORM_GAMES = 5;

export interface TieBreak {
  /** Those that parted this team from others; the last settled its place. */
  steps: TieStep[];
  /** The games among all teams level on points, in their final order. */
  table: Tally[];
}

export interface Standing extends Tally {
  /** Within its group. */
  rank: number;
  /** Leaving cost it its place: it stands at the foot, and is in no tie. */
  unranked: boolean;
  /** Its opponents' points, in a Swiss. */
  buchholz: number | null;
  /** The last games, oldest first. */
  form: Outcome[];
  tieBreak: TieBreak | null;
}

export function standingsOf(record: GroupRecord, entrants: readonly Entrant[]): Standing[] {
  const levels = byPoints(record, entrants.filter(record.isRanked));
  let draft: Entrant[] | undefined;
  // A tie may look to the teams below it, whose own tie may look back up. Their order without such steps ends the circle.
  const placed = rank(record, levels, () => {
    draft ??= [...rank(record, levels, null).keys()];
    return draft;
  });
  const order = [...placed.keys()];
  const tables = new Map<Entrant, Tally[]>();
  for (const level of levels.filter(({ length }) => length > 1).map((teams) => new Set(teams))) {
    const table = order.filter((entrant) => level.has(entrant)).map((entrant) => tallyOf(record, entrant, level));
    for (const entrant of level) tables.set(entrant, table);
  }
  const leavers = entrants.filter((entrant) => !placed.has(entrant));
  return [...order, ...byPoints(record, leavers).flat()].map((entrant, index) => {
    const [steps, table] = [placed.get(entrant), tables.get(entrant)];
    return {
      ...tallyOf(record, entrant),
      rank: index + 1,
      unranked: !steps,
      buchholz: record.isSwiss ? buchholzOf(record, entrant) : null,
      form: (record.games.get(entrant) ?? []).slice(-FORM_GAMES).map(({ outcome }) => outcome),
      tieBreak: steps && table ? { steps, table } : null,
    };
  });
}

/** Places the teams from the top down. Without a `draft` order, the steps that look outside a tie part nobody. */
function rank(record: GroupRecord, levels: Entrant[][], draft: (() => Entrant[]) | null): Map<Entrant, TieStep[]> {
  const placed = new Map<Entrant, TieStep[]>();
  const tie: Tie = {
    record,
    place: ({ entrant, steps }) => placed.set(entrant, steps),
    outsidersOf: (subGroup) => {
      if (!draft) return [];
      const closestFirst = new Set([...[...placed.keys()].reverse(), ...draft()]);
      return [...closestFirst].filter((entrant) => !subGroup.includes(entrant));
    },
  };
  for (const level of levels) breakTie(tie, level);
  return placed;
}

/** Those with equal points together, highest first. */
function byPoints(record: GroupRecord, entrants: readonly Entrant[]): Entrant[][] {
  return [...Map.groupBy(entrants, (entrant) => tallyOf(record, entrant).points)]
    .sort(([a], [b]) => b - a)
    .map(([, level]) => level);
}
