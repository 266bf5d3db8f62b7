import { seededRandom } from '../../random.ts';
import { fits, gamesIn, type Heat, type Meeting, put, shiftOne, sizeOf } from './heat.ts';
import { spreadRests, type Window } from './rests.ts';
import { poolsOf, roundsOf } from './rounds.ts';
import { dealTables, pairOf } from './tables.ts';

export interface Slot {
  turn: number;
  table: number;
}

export interface Hall {
  tables: number;
  firstTurn: number;
  /** Each entrant's latest turn before that one. */
  lastTurns: ReadonlyMap<number, number>;
}

/**
 * A turn and a table for each game. The turns are as few as the tables and the rounds allow: rounds that can be played
 * in k turns can be played in any greater number of equally full ones (de Werra's theorem on edge colourings).
 */
export function schedule<Game extends Meeting>(games: readonly Game[], hall: Hall): Map<Game, Slot> {
  const { tables, firstTurn, lastTurns } = hall;
  const random = seededRandom(games.length);
  const fewest = Math.ceil(games.length / tables);
  const pools = poolsOf(games).map((pool) => roundsOf(pool, fewest, random));
  const rounds = Math.max(0, ...pools.map((pool) => pool.length));
  let turns = Array.from({ length: rounds }, (_, round) => pools.flatMap((pool) => gamesIn(pool[round] ?? new Map())));
  if (turns.some((turn) => turn.length > tables)) {
    const lastPlayed = new Map([...lastTurns].map(([entrant, turn]) => [entrant, turn - firstTurn]));
    const count = Math.max(rounds, fewest);
    const urgentTurns = Math.ceil(games.filter(({ urgent }) => urgent).length / tables);
    const queue = queueOf(pools, count, urgentTurns, lastPlayed);
    const heats = firstCome(queue, count, tables) ?? levelled(queue, count, tables);
    turns = spreadRests(heats, new Map(queue.map(({ game, window }) => [game, window])), lastPlayed, random);
  }
  const slots = dealTables(inSeriesOrder(turns), tables).flatMap((turn, index) =>
    [...turn].map(([game, table]): [Game, Slot] => [game as Game, { turn: firstTurn + index, table }]),
  );
  return new Map(slots);
}

/** A game in the line of all games, and the turns that its round is spread over. */
interface Queued {
  game: Meeting;
  /** Where it belongs among the turns, from 0 to 1. */
  progress: number;
  window: Window;
}

/** The pools advance side by side. In a round, those who have waited longest go first. */
function queueOf(
  pools: readonly Heat[][],
  turns: number,
  urgentTurns: number,
  lastPlayed: ReadonlyMap<number, number>,
): Queued[] {
  const latest = new Map(lastPlayed);
  const waitsSince = ({ home, away }: Meeting): number =>
    Math.max(latest.get(home) ?? Number.MIN_SAFE_INTEGER, latest.get(away) ?? Number.MIN_SAFE_INTEGER);
  const queue: Queued[] = [];
  for (const [number, rounds] of pools.entries()) {
    // Pools take their steps at different moments, or all would want the same turns.
    const stagger = (number + 0.5) / pools.length;
    const isUrgent = rounds.every((round) => gamesIn(round).every(({ urgent }) => urgent));
    const span = isUrgent ? Math.max(rounds.length, urgentTurns) : turns;
    for (const [index, round] of rounds.entries()) {
      const [first = 0, next = 0] = [index, index + 1].map((edge) => Math.floor((edge * span) / rounds.length));
      const games = gamesIn(round).sort((a, b) => waitsSince(a) - waitsSince(b));
      for (const [order, game] of games.entries()) {
        const progress = ((index + (order + stagger) / games.length) / rounds.length) * (span / turns);
        queue.push({ game, progress, window: [first, next - 1] });
        latest.set(game.home, queue.length).set(game.away, queue.length);
      }
    }
  }
  return queue.sort((a, b) => a.progress - b.progress);
}

/** Each game takes the first free table that it can. That gives the most even rests, but may need more turns. */
function firstCome(queue: readonly Queued[], turns: number, tables: number): Heat[] | null {
  const heats = Array.from({ length: turns }, (): Heat => new Map());
  let firstFree = 0;
  for (const { game } of queue) {
    while (sizeOf(heats[firstFree] as Heat) === tables) firstFree += 1;
    let turn = firstFree;
    while (heats[turn] && (sizeOf(heats[turn] as Heat) === tables || !fits(heats[turn] as Heat, game))) turn += 1;
    const heat = heats[turn];
    if (!heat) return null;
    put(heat, game);
  }
  return heats;
}

/** Each round is dealt over its own turns, where nobody can clash, and then the turns are levelled. */
function levelled(queue: readonly Queued[], turns: number, tables: number): Heat[] {
  const heats = Array.from({ length: turns }, (): Heat => new Map());
  for (const { game, progress, window } of queue)
    put(heats[Math.max(window[0], Math.min(window[1], Math.floor(progress * turns)))] as Heat, game);
  level(heats, tables);
  return heats;
}

/** Passes games on from turn to turn until none has more than there are tables, and the idle tables come last. */
function level(heats: readonly Heat[], tables: number): void {
  const at = (turn: number): Heat => heats[turn] as Heat;
  const hasRoom = (turn: number): boolean => turn >= 0 && turn < heats.length && sizeOf(at(turn)) < tables;
  for (const [turn, heat] of heats.entries()) {
    while (sizeOf(heat) > tables) {
      let distance = 1;
      while (!hasRoom(turn - distance) && !hasRoom(turn + distance)) distance += 1;
      const step = hasRoom(turn - distance) ? -1 : 1;
      // From the free table backwards, each turn is fuller than the one that it gives to.
      for (let to = turn + step * distance; to !== turn; to -= step)
        shiftOne(at(to - step), at(to), step < 0 ? 'first' : 'last');
    }
  }
  const idle = heats.reduce((sum, heat) => sum + tables - sizeOf(heat), 0);
  if (idle >= tables) return;
  for (let turn = 0; turn + 1 < heats.length; turn += 1)
    while (hasRoom(turn) && shiftOne(at(turn + 1), at(turn), 'first'));
}

/** Two games of one pair can always change places, so the earlier turn gets the earlier game. */
function inSeriesOrder(turns: readonly Meeting[][]): Meeting[][] {
  const waiting = Map.groupBy(
    turns.flat().sort((a, b) => a.round - b.round),
    pairOf,
  );
  return turns.map((turn) => turn.map((game) => waiting.get(pairOf(game))?.shift() ?? game));
}
