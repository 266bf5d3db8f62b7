import { type Bounds, CRITERIA, looksOutside, type Measure, measuresOf, type Prospect } from './criteria.ts';
import type { GroupRecord } from './tally.ts';
import type { Entrant } from './tournament.ts';

const UNKNOWN: Bounds = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

/** One step that parted level teams. */
export interface TieStep {
  measure: Measure;
  /** The teams whose games among themselves count. */
  subGroup: Entrant[];
  outsider: Entrant | null;
  /** Games among the sub-group are still to be played, so the interim steps applied. */
  interim: boolean;
  /** The teams that were level until this step, best first. */
  values: { entrant: Entrant; value: number }[];
}

/** The least and the most of the level teams that stand above this one. They differ only where scores are open. */
export interface TiePlace {
  entrant: Entrant;
  least: number;
  most: number;
  steps: TieStep[];
}

/** A tie as it stands, or as it will once the open games have ended as `prospectsOf` says. */
export interface Tie {
  record: GroupRecord;
  prospectsOf?(entrant: Entrant): readonly Prospect[];
  /** The teams outside a sub-group, closest first. Without it, who they will be is open. */
  outsidersOf?(subGroup: readonly Entrant[]): Entrant[];
  /** Told of the teams from the top down. */
  place(place: TiePlace): void;
}

/** A team's value by one measure, turned so that more is better. */
interface Range {
  entrant: Entrant;
  least: number;
  most: number;
}

/** The one procedure, for a table and for what a team needs. It leaves open whatever it cannot prove. */
export function breakTie(tie: Tie, subGroup: Entrant[], above = 0, earlier: TieStep[] = []): void {
  const met = haveMet(tie, subGroup);
  const measures = measuresOf(tie.record, met);
  const interim = measures.some(({ quantity }) => quantity === 'played');
  const part = (level: Entrant[], step: number, first: number, steps: TieStep[]): void => {
    const measure = measures[step];
    if (level.length === 1 || !measure) {
      for (const entrant of level) tie.place({ entrant, least: first, most: first, steps });
    } else if (level.length < subGroup.length && startsOver(tie.record, met, level, measures[step - 1])) {
      breakTie(tie, level, first, steps);
    } else {
      const { outsider, ranges } = compare(tie, subGroup, level, measure);
      const clusters = overlapping(ranges);
      const sign = CRITERIA[measure.quantity].better === 'higher' ? 1 : -1;
      const values = clusters.flat().map(({ entrant, least }) => ({ entrant, value: sign * least || 0 }));
      const taken = clusters.length > 1 ? [...steps, { measure, subGroup, outsider, interim, values }] : steps;
      let start = first;
      for (const cluster of clusters) {
        const teams = cluster.map(({ entrant }) => entrant);
        if (cluster.every(({ least, most }) => least === most)) part(teams, step + 1, start, taken);
        else placeOpenly(tie, cluster, start, taken);
        start += cluster.length;
      }
    }
  };
  part(subGroup, 0, above, earlier);
}

/** The IIHF starts over, with their own games, as soon as only two are still level. A Swiss does after Buchholz. */
function startsOver({ rules, isSwiss }: GroupRecord, met: boolean, level: Entrant[], last?: Measure): boolean {
  return (rules.book === 'iihf' && met && level.length === 2) || (isSwiss && last?.quantity === 'buchholz');
}

function placeOpenly(tie: Tie, cluster: readonly Range[], start: number, steps: TieStep[]): void {
  for (const { entrant, least, most } of cluster)
    tie.place({
      entrant,
      least: start + cluster.filter((other) => other.least > most).length,
      most: start + cluster.length - 1 - cluster.filter((other) => other.most < least).length,
      steps,
    });
}

function compare(
  tie: Tie,
  subGroup: Entrant[],
  level: Entrant[],
  measure: Measure,
): { outsider: Entrant | null; ranges: Range[] } {
  const outsiders = looksOutside(measure) ? tie.outsidersOf?.(subGroup) : [];
  const outsider = outsiders?.[measure.over === 'nextOutsider' ? 1 : 0] ?? null;
  const versus = outsider ? [outsider] : [];
  const opponents = measure.over === 'all' ? undefined : new Set(measure.over === 'among' ? subGroup : versus);
  // Between two teams, the one that will have scored more is the one with the better difference.
  const isDuel =
    tie.prospectsOf && measure.over === 'among' && subGroup.length === 2 && measure.quantity === 'goalsFor';
  const { better, value, gain } = CRITERIA[isDuel ? 'goalDifference' : measure.quantity];
  const boundsOf = (entrant: Entrant): Bounds => {
    if (!outsiders || (tie.prospectsOf && !gain)) return UNKNOWN;
    let least = value(tie.record, entrant, opponents);
    let most = least;
    for (const game of tie.prospectsOf?.(entrant) ?? []) {
      if (!gain || (opponents && !opponents.has(game.opponent))) continue;
      const [low, high] = gain(game, tie.record.rules);
      least += low;
      most += high;
    }
    return [least, most];
  };
  const ranges = level.map((entrant) => {
    const [least, most] = boundsOf(entrant);
    return better === 'higher' ? { entrant, least, most } : { entrant, least: -most, most: -least };
  });
  return { outsider, ranges };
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

/** In a list of games some pairs never meet, which counts as not yet. */
function haveMet({ record, prospectsOf }: Tie, teams: readonly Entrant[]): boolean {
  const level = new Set(teams);
  const allMeet = teams.every((team) => {
    const games = [...(record.games.get(team) ?? []), ...(prospectsOf?.(team) ?? [])];
    return new Set(games.map(({ opponent }) => opponent).filter((other) => level.has(other))).size === level.size - 1;
  });
  return allMeet && (!!prospectsOf || !record.open.some(({ home, away }) => level.has(home) && level.has(away)));
}
