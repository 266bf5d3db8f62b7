import type { BySide } from '../match/sides.ts';
import { playoffFor, type Rules } from './rules.ts';
import { playSeries, type SeriesPlay } from './series.ts';
import type { Stage } from './stage.ts';
import { type Berth, type Entrant, isRanked, type Tournament } from './tournament.ts';

/** Where a side of a series comes from. `number` is a place in the group, or a series of that stage, from 1. */
export type Origin = { from: 'group'; number: number } | { from: 'winner' | 'loser'; stage: Stage; number: number };

export interface Seat {
  origin: Origin;
  /** Null until it is known. */
  entrant: Entrant | null;
  /** Its place in the group. */
  rank: number | null;
}

export interface Series extends SeriesPlay, BySide<Seat> {
  stage: Stage;
  /** Within its stage, from 1. */
  number: number;
  bestOf: number;
}

type Plan = [stage: Stage, home: Origin, away: Origin][];

const place = (number: number): Origin => ({ from: 'group', number });
const winner = (stage: Stage, number: number): Origin => ({ from: 'winner', stage, number });
const loser = (stage: Stage, number: number): Origin => ({ from: 'loser', stage, number });

const MEDAL_GAMES: Plan = [
  ['bronze', loser('semifinal', 1), loser('semifinal', 2)],
  ['final', winner('semifinal', 1), winner('semifinal', 2)],
];

const PLANS: Record<Rules['playoff'], Plan> = {
  0: [],
  2: [['final', place(1), place(2)]],
  4: [['semifinal', place(1), place(4)], ['semifinal', place(2), place(3)], ...MEDAL_GAMES],
  8: [
    ['quarterfinal', place(1), place(8)],
    ['quarterfinal', place(4), place(5)],
    ['quarterfinal', place(2), place(7)],
    ['quarterfinal', place(3), place(6)],
    ['semifinal', winner('quarterfinal', 1), winner('quarterfinal', 2)],
    ['semifinal', winner('quarterfinal', 3), winner('quarterfinal', 4)],
    ...MEDAL_GAMES,
  ],
};

/** Every game that the play-off may come to. A smaller play-off fits in the same berths. */
export function berthsFor({ playoff, bestOf }: Rules): Omit<Berth, 'id'>[] {
  return numbered(PLANS[playoff]).flatMap(({ stage, number }) =>
    Array.from({ length: stage === 'bronze' ? 1 : bestOf }, (_, game) => ({
      stage,
      series: number - 1,
      round: game + 1,
    })),
  );
}

/** The play-off shrinks when withdrawals leave too few to fill it. */
export function playoffSizeOf({ rules, entrants }: Pick<Tournament, 'rules' | 'entrants'>): Rules['playoff'] {
  return playoffFor(rules.playoff, entrants.filter(isRanked).length);
}

/** `order` is the group's final order, and empty until its last game. */
export function bracketOf(tournament: Tournament, order: readonly Entrant[]): Series[] {
  const bracket: Series[] = [];
  const seatFor = (origin: Origin): Seat => {
    const entrant =
      origin.from === 'group'
        ? order[origin.number - 1]
        : bracket.find(({ stage, number }) => stage === origin.stage && number === origin.number)?.[origin.from];
    return { origin, entrant: entrant ?? null, rank: entrant ? order.indexOf(entrant) + 1 : null };
  };
  for (const { stage, number, origins } of numbered(PLANS[playoffSizeOf(tournament)])) {
    const [one, other] = [seatFor(origins.home), seatFor(origins.away)];
    const [home, away] = one.rank && other.rank && other.rank < one.rank ? [other, one] : [one, other];
    const berths = tournament.berths.filter((berth) => berth.stage === stage && berth.series === number - 1);
    const play: SeriesPlay =
      home.entrant && away.entrant
        ? playSeries({ home: home.entrant, away: away.entrant }, berths, tournament.playoffGames)
        : { games: [], wins: { home: 0, away: 0 }, winner: null, loser: null };
    bracket.push({ stage, number, bestOf: berths.length, home, away, ...play });
  }
  return bracket;
}

function numbered(plan: Plan): { stage: Stage; number: number; origins: BySide<Origin> }[] {
  return plan.map(([stage, home, away], index) => ({
    stage,
    number: index + 1 - plan.findIndex(([first]) => first === stage),
    origins: { home, away },
  }));
}
