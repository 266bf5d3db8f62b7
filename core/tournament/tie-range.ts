import { looksOutside, type Measure, measuresOf, startsOver } from './measures.ts';
import type { Outcome, Rules } from './rules.ts';
import { type Showings, tallyOf } from './tally.ts';
import type { Entrant } from './tournament.ts';

/** A remaining game as one of its teams will see it: how it ends is given, its score is not. */
interface Prospect {
  opponent: Entrant;
  outcome: Outcome;
}

export interface Future {
  rules: Rules;
  showings: Showings;
  prospectsOf(entrant: Entrant): readonly Prospect[];
}

interface Range {
  entrant: Entrant;
  least: number;
  most: number;
}

const ANY = Number.POSITIVE_INFINITY;

/** Only overtime and a draw fix the margin. A win in regulation may be by any number of goals. */
const MARGINS: Record<Outcome, [number, number]> = {
  win: [1, ANY],
  overtimeWin: [1, 1],
  draw: [0, 0],
  overtimeLoss: [-1, -1],
  loss: [-ANY, -1],
};

/**
 * For teams that finish level on points: the least and the most of them that can finish above each, whatever the
 * scores. It follows the steps of `standings.ts` on ranges, and leaves open whatever it cannot prove.
 */
export function placesInTie(future: Future, subGroup: readonly Entrant[], above = 0): Range[] {
  const met = willHaveMet(future, subGroup);
  const measures = measuresOf(future.rules, met);
  const part = (level: readonly Entrant[], step: number, first: number): Range[] => {
    const measure = measures[step];
    if (startsOver(future.rules, met, level.length, subGroup.length)) return placesInTie(future, level, first);
    if (level.length === 1 || !measure)
      return level
        .toSorted((a, b) => a.seed - b.seed)
        .map((entrant, index) => ({ entrant, least: first + index, most: first + index }));
    let next = first;
    return overlapping(level.map((entrant) => rangeOf(future, entrant, measure, subGroup))).flatMap((cluster) => {
      const start = next;
      next += cluster.length;
      const teams = cluster.map(({ entrant }) => entrant);
      if (cluster.every(({ least, most }) => least === most)) return part(teams, step + 1, start);
      return cluster.map(({ entrant, least, most }) => ({
        entrant,
        least: start + cluster.filter((other) => other.least > most).length,
        most: next - 1 - cluster.filter((other) => other.most < least).length,
      }));
    });
  };
  return part(subGroup, 0, above);
}

function rangeOf(future: Future, entrant: Entrant, measure: Measure, subGroup: readonly Entrant[]): Range {
  // Who the outsider will be is itself open.
  if (looksOutside(measure)) return { entrant, least: -ANY, most: ANY };
  const opponents = measure.over === 'among' ? subGroup : undefined;
  // Between two teams, the one that scored more is the one with the better difference.
  const figure = opponents?.length === 2 && measure.figure === 'goalsFor' ? 'goalDifference' : measure.figure;
  const sofar = tallyOf(future.rules, future.showings, entrant, opponents)[figure];
  let [least, most] = [sofar, sofar];
  for (const { opponent, outcome } of future.prospectsOf(entrant)) {
    if (opponents && !opponents.includes(opponent)) continue;
    const [low, high] = gainOf(future.rules, outcome, figure);
    least += low;
    most += high;
  }
  return figure === 'played' ? { entrant, least: -most, most: -least } : { entrant, least, most };
}

function gainOf(rules: Rules, outcome: Outcome, figure: Measure['figure']): [number, number] {
  if (figure === 'goalDifference') return MARGINS[outcome];
  if (figure === 'goalsFor') return [Math.max(0, MARGINS[outcome][0]), ANY];
  const gain = figure === 'points' ? rules.points[outcome] : 1;
  return [gain, gain];
}

/** Clusters of ranges, highest first, such that each cluster is certainly above the next. */
function overlapping(ranges: readonly Range[]): Range[][] {
  const clusters: Range[][] = [];
  for (const range of ranges.toSorted((a, b) => Number(b.most > a.most) - Number(b.most < a.most))) {
    const last = clusters.at(-1);
    if (last?.some(({ least }) => least <= range.most)) last.push(range);
    else clusters.push([range]);
  }
  return clusters;
}

function willHaveMet({ showings, prospectsOf }: Future, teams: readonly Entrant[]): boolean {
  return teams.every((team) => {
    const games = [...(showings.get(team) ?? []), ...prospectsOf(team)];
    return teams.every((other) => other === team || games.some(({ opponent }) => opponent === other));
  });
}
