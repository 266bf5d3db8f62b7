import { type BySide, opponentOf, SIDES, type Side } from '../../match/sides.ts';
import { forfeitBy, winnerOf } from '../result.ts';
import type { Booking, Entrant, Fixture } from '../tournament.ts';
import { newFixture, type PhaseFacts, type Series } from './phase.ts';

export type SeriesPlay = Pick<Series, 'games' | 'wins' | 'over' | 'winner' | 'loser'>;

/** The bookings of a series' place in the bracket, and the played games of its pair in that stage, wherever they stood. */
export interface Stored {
  places: readonly Booking[];
  played: readonly Booking[];
}

/**
 * Walks a series game by game; `pair.home` is the better placed. A played game belongs to its two teams, not to a place
 * in the bracket, so it survives a correction that only moves the pair.
 */
export function playSeries(
  facts: PhaseFacts,
  { stage, number, bestOf }: Pick<Series, 'stage' | 'number' | 'bestOf'>,
  pair: BySide<Entrant>,
  { places, played }: Stored,
): SeriesPlay {
  const needed = Math.ceil(bestOf / 2);
  const { leaver, forfeits, abandoned } = leaverOf(facts, pair, stage);
  const wins = { home: 0, away: 0 };
  const games: Fixture[] = [];
  let open = 0;
  for (let round = 1; round <= bestOf; round += 1) {
    const lead = Math.max(wins.home, wins.away);
    const mayBeOver = lead + open >= needed;
    if (lead === needed || (mayBeOver && !played.some((game) => game.round >= round))) break;
    const stored = played.find((game) => game.round === round);
    if (!stored && leaver && !forfeits) continue;
    const hosts = round % 2 === 1 ? pair : { home: pair.away, away: pair.home };
    const teams = { home: stored?.home ?? hosts.home, away: stored?.away ?? hosts.away };
    const forfeit = leaver && forfeitBy(teams.home === pair[leaver] ? 'home' : 'away', facts.rules);
    const result = stored?.result ?? forfeit;
    const place = places.find((booking) => booking.round === round);
    games.push(newFixture(facts, { ...place, ...teams, stage, series: number - 1, round, result }));
    const winner = result && winnerOf(result.score);
    if (winner) wins[teams[winner] === pair.home ? 'home' : 'away'] += 1;
    else open += 1;
  }
  // A cleared game keeps its series open, so that it can be entered again.
  const onIce = open === 0 ? SIDES.find((side) => wins[side] === needed) : undefined;
  const side = onIce ?? (leaver && !abandoned ? opponentOf(leaver) : null);
  const over = side !== null || abandoned;
  return { games, wins, over, winner: side && pair[side], loser: side && pair[opponentOf(side)] };
}

/** Where both have left, the one that stayed longer goes on, but neither wins a medal game. */
function leaverOf(
  { leaving }: PhaseFacts,
  pair: BySide<Entrant>,
  stage: Series['stage'],
): { leaver: Side | null; forfeits: boolean; abandoned: boolean } {
  const [first, second] = (['away', 'home'] as const)
    .flatMap((side) => {
      const withdrawal = leaving(pair[side]);
      return withdrawal ? [{ side, ...withdrawal }] : [];
    })
    .sort((a, b) => a.order - b.order);
  const abandoned = !!second?.order && ['bronze', 'final', 'replay'].includes(stage);
  return { leaver: first?.side ?? null, forfeits: first?.games === 'forfeited' && !abandoned, abandoned };
}
