import { type BySide, SIDES } from '../match/sides.ts';
import { forfeitBy, winnerOf } from './result.ts';
import { type Berth, type Entrant, type Fixture, type Played, samePair } from './tournament.ts';

export interface SeriesPlay {
  /** Those played, and those certain to be needed. */
  games: Fixture[];
  wins: BySide<number>;
  winner: Entrant | null;
  loser: Entrant | null;
}

/**
 * Walks a series game by game; `pair.home` is the better placed. A stored game belongs to its two teams, not to a
 * berth, so it survives a correction that only moves the pair in the bracket.
 */
export function playSeries(pair: BySide<Entrant>, berths: readonly Berth[], stored: readonly Played[]): SeriesPlay {
  const needed = Math.ceil(berths.length / 2);
  const own = stored.filter((game) => game.stage === berths[0]?.stage && samePair(game, pair));
  const wins = { home: 0, away: 0 };
  const games: Fixture[] = [];
  let open = 0;
  for (const berth of berths) {
    const lead = Math.max(wins.home, wins.away);
    const mayBeOver = lead + open >= needed;
    if (lead === needed || (mayBeOver && !own.some((game) => game.round >= berth.round))) break;
    const game = { ...(own.find(({ round }) => round === berth.round) ?? unplayed(pair, berth)), id: berth.id };
    games.push(game);
    const winner = game.result && winnerOf(game.result.score);
    if (winner) wins[game[winner] === pair.home ? 'home' : 'away'] += 1;
    else open += 1;
  }
  // A cleared game keeps its series open, so that it can be entered again.
  const side = open === 0 ? winnerOf(wins) : null;
  return { games, wins, winner: side && pair[side], loser: side && pair[side === 'home' ? 'away' : 'home'] };
}

function unplayed(pair: BySide<Entrant>, { id, stage, round }: Berth): Fixture {
  const teams = round % 2 === 1 ? pair : { home: pair.away, away: pair.home };
  // Where both have left, the better placed goes on, to forfeit the next series.
  const leaver = [pair.away, pair.home].find((entrant) => entrant.withdrawal !== null);
  const loser = SIDES.find((side) => teams[side] === leaver);
  return { id, stage, round, ...teams, result: loser ? forfeitBy(loser) : null, annulled: false };
}
