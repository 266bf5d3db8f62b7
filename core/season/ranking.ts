import { personKey } from '../stats/match-row.ts';
import { alphabetical, most, ranked, thenBy } from '../stats/ranking.ts';
import type { Translate } from '../text/translate.ts';
import type { Season, SeasonRules } from './season.ts';

export interface Evening {
  tournamentId: number;
  name: string;
  /** YYYY-MM-DD */
  day: string;
  /** Null until it is finished: before that it gives no points. */
  places: { name: string; place: number }[] | null;
}

export interface EveningResult {
  place: number;
  points: number;
  /** It is not among the person's best. */
  dropped: boolean;
}

export interface SeasonRow {
  rank: number;
  name: string;
  points: number;
  /** These three count tournaments. */
  counted: number;
  played: number;
  wins: number;
  /** For each evening, in the season's order; null where the person has no place. */
  results: (EveningResult | null)[];
  /** The points after each evening. */
  race: number[];
}

export interface SeasonView extends Season {
  /** The oldest first, and the unfinished last. */
  evenings: Evening[];
  rows: SeasonRow[];
}

/** As many as a chart has colours for. */
const RACERS = 6;

export function leadersOfRace({ rows }: SeasonView): SeasonRow[] {
  return rows.slice(0, RACERS);
}

export function winnersOf(t: Translate, { places }: Evening): string {
  return places?.flatMap(({ place, name }) => (place === 1 ? name : [])).join(', ') ?? t('hall.page.unfinished');
}

type Line = Omit<SeasonRow, 'rank'>;

const pointsOf = ({ results }: Line): number[] => results.flatMap((result) => result?.points ?? []);
const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

const byMerit = thenBy<Line>(
  most(({ points }) => points),
  most(({ wins }) => wins),
  most((line) => Math.max(...pointsOf(line))),
  most((line) => sum(pointsOf(line)) / line.played),
);

/** People who are level on everything share a rank. */
export function rankingOf({ points, best }: Omit<SeasonRules, 'name'>, evenings: readonly Evening[]): SeasonRow[] {
  const placings = evenings.flatMap(({ places }, evening) =>
    (places ?? []).map((placing) => ({ ...placing, evening, points: points[placing.place - 1] ?? 0 })),
  );
  const lines = [...Map.groupBy(placings, ({ name }) => personKey(name)).values()].map((own): Line => {
    const bestFirst = own.toSorted((a, b) => b.points - a.points);
    const countedUpTo = (last: number): typeof own =>
      bestFirst.filter(({ evening }) => evening <= last).slice(0, best ?? undefined);
    const counted = new Set(countedUpTo(evenings.length));
    const results: Line['results'] = evenings.map(() => null);
    for (const placing of own)
      results[placing.evening] = { place: placing.place, points: placing.points, dropped: !counted.has(placing) };
    const race = evenings.map((_, evening) => sum(countedUpTo(evening).map((placing) => placing.points)));
    return {
      name: own.at(-1)?.name ?? '',
      points: race.at(-1) ?? 0,
      counted: counted.size,
      played: own.length,
      wins: own.filter(({ place }) => place === 1).length,
      results,
      race,
    };
  });
  const sortings = { byColumn: { merit: byMerit }, usual: 'merit', last: alphabetical<Line>(({ name }) => name) };
  return ranked(lines, sortings).map((row) => ({ ...row, rank: Number(row.rank) }));
}
