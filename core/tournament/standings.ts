import { looksOutside, type Measure, measuresOf, startsOver } from './measures.ts';
import type { Outcome, Rules } from './rules.ts';
import { type Showings, showingsIn, type Tally, tallyOf } from './tally.ts';
import { type Entrant, type Fixture, isOpen, isPlayed, isRanked } from './tournament.ts';

const FORM_GAMES = 5;

/** One step that parted level teams. */
export interface Parting {
  /** Null for seeding. */
  measure: Measure | null;
  /** The teams whose games among themselves count. */
  subGroup: Entrant[];
  outsider: Entrant | null;
  /** Games among the sub-group are still to be played, so the interim steps applied. */
  interim: boolean;
  /** The teams that were level until this step, best first. */
  values: { entrant: Entrant; value: number }[];
}

export interface TieBreak {
  /** The steps that parted this team from others; the last settled its place. */
  partings: Parting[];
  /** The games among all teams level on points, in their final order. */
  table: Tally[];
}

export interface Standing extends Tally {
  rank: number;
  /** The last games, oldest first. */
  form: Outcome[];
  tieBreak: TieBreak | null;
}

interface Group {
  rules: Rules;
  showings: Showings;
  open: readonly Fixture[];
}

/** A tie being broken. `outsidersOf` gives the teams outside a sub-group, closest first. */
interface Tie extends Group {
  outsidersOf(subGroup: readonly Entrant[]): Entrant[];
  place(entrant: Entrant, partings: Parting[]): void;
}

/** Teams that have withdrawn come last and take no part in any tie. */
export function standingsOf(rules: Rules, entrants: readonly Entrant[], fixtures: readonly Fixture[]): Standing[] {
  const group = { rules, showings: showingsIn(fixtures.filter(isPlayed)), open: fixtures.filter(isOpen) };
  const pointsOf = (entrant: Entrant): number => tallyOf(rules, group.showings, entrant).points;
  const levels = byValue(entrants.filter(isRanked), pointsOf);
  let draft: Entrant[] | undefined;
  // A tie may look to the teams below it, whose own tie may look back up. Their order without such steps ends the circle.
  const placed = rank(group, levels, () => {
    draft ??= [...rank(group, levels, null).keys()];
    return draft;
  });
  const order = [...placed.keys()];
  const tables = levels.map((level) =>
    order.filter((entrant) => level.includes(entrant)).map((entrant) => tallyOf(rules, group.showings, entrant, level)),
  );
  const withdrawn = byValue(
    entrants.filter((entrant) => !isRanked(entrant)),
    pointsOf,
  ).flat();
  return [...order, ...withdrawn].map((entrant, index) => {
    const partings = placed.get(entrant) ?? [];
    const table = tables[levels.findIndex((level) => level.includes(entrant))] ?? [];
    return {
      ...tallyOf(rules, group.showings, entrant),
      rank: index + 1,
      form: (group.showings.get(entrant) ?? []).slice(-FORM_GAMES).map((showing) => showing.outcome),
      tieBreak: partings.length > 0 ? { partings, table } : null,
    };
  });
}

/** Places the teams from the top down. Without a `draft` order, the steps that look outside a tie are skipped. */
function rank(group: Group, levels: Entrant[][], draft: (() => Entrant[]) | null): Map<Entrant, Parting[]> {
  const placed = new Map<Entrant, Parting[]>();
  const tie: Tie = {
    ...group,
    place: (entrant, partings) => placed.set(entrant, partings),
    outsidersOf: (subGroup) => {
      if (!draft) return [];
      const closestFirst = new Set([...[...placed.keys()].reverse(), ...draft()]);
      return [...closestFirst].filter((entrant) => !subGroup.includes(entrant));
    },
  };
  for (const level of levels) breakTie(tie, level, []);
  return placed;
}

function breakTie(tie: Tie, subGroup: Entrant[], earlier: Parting[]): void {
  const met = haveMet(tie, subGroup);
  const measures = measuresOf(tie.rules, met);
  const interim = !met && measures.some((measure) => measure.figure === 'played');
  const part = (level: Entrant[], step: number, partings: Parting[]): void => {
    const [first] = level;
    if (first && level.length === 1) tie.place(first, partings);
    else if (startsOver(tie.rules, met, level.length, subGroup.length)) breakTie(tie, level, partings);
    else {
      const parting = { ...compare(tie, subGroup, level, measures[step] ?? null), subGroup, interim };
      const parts = Map.groupBy(parting.values, ({ value }) => value);
      for (const values of parts.values()) {
        const teams = values.map(({ entrant }) => entrant);
        part(teams, step + 1, parts.size > 1 ? [...partings, parting] : partings);
      }
    }
  };
  part(subGroup, 0, earlier);
}

function compare(
  tie: Tie,
  subGroup: Entrant[],
  level: Entrant[],
  measure: Measure | null,
): Pick<Parting, 'measure' | 'outsider' | 'values'> {
  const outsiders = measure && looksOutside(measure) ? tie.outsidersOf(subGroup) : [];
  const outsider = outsiders[measure?.over === 'nextOutsider' ? 1 : 0] ?? null;
  const versus = outsider ? [outsider] : [];
  const opponents = measure && { among: subGroup, closestOutsider: versus, nextOutsider: versus, all: undefined };
  const values = level.map((entrant) => ({
    entrant,
    value: measure
      ? tallyOf(tie.rules, tie.showings, entrant, opponents?.[measure.over])[measure.figure]
      : entrant.seed,
  }));
  const lowerIsBetter = measure === null || measure.figure === 'played';
  return { measure, outsider, values: values.sort((a, b) => (lowerIsBetter ? a.value - b.value : b.value - a.value)) };
}

/** In a list of games some pairs never meet, which counts as not yet. */
function haveMet({ showings, open }: Group, teams: readonly Entrant[]): boolean {
  if (open.some((game) => teams.includes(game.home) && teams.includes(game.away))) return false;
  return teams.every((team) => {
    const opponents = new Set(showings.get(team)?.map((showing) => showing.opponent));
    return teams.every((other) => other === team || opponents.has(other));
  });
}

/** Groups of equal value, highest first. */
function byValue(entrants: readonly Entrant[], value: (entrant: Entrant) => number): Entrant[][] {
  return [...Map.groupBy(entrants, value)].sort(([a], [b]) => b - a).map(([, level]) => level);
}
