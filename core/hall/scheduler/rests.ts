import type { Random } from '../../random.ts';
import { fits, gamesIn, type Heat, type Meeting, put, take } from './heat.ts';

/** Beside the square of each wait, in turns: what a game straight after another costs. */
const RUNNING_COST = 400;
/** What a game costs for each turn that it lies outside its round's turns, so that rounds mix only for a reason. */
const STRAYING_COST = 6;
const TRIES_PER_GAME = 300;
/** Bounds the time. Large schedules start out well spread, and only take swaps that are better at once. */
const MOST_TRIES = 6000;
/** A swap reaches at most so many turns away. */
const REACH = 12;
/** A swap that costs this much is taken about one time in three at first, and never at the end. */
const FIRST_TEMPERATURE = 120;

/** The first and last turn, as indexes, of the round that a game belongs to. */
export type Window = readonly [number, number];

/**
 * Swaps games between turns until the waits are even and few play twice running (simulated annealing).
 * `lastPlayed` is each entrant's latest turn before these, as an index below zero.
 */
export function spreadRests(
  turns: readonly Heat[],
  windows: ReadonlyMap<Meeting, Window>,
  lastPlayed: ReadonlyMap<number, number>,
  random: Random,
): Meeting[][] {
  const lists = turns.map(gamesIn);
  const playedJustBefore = (entrant: number, turn: number): boolean =>
    turns[turn - 1]?.has(entrant) ?? lastPlayed.get(entrant) === -1;
  if (!turns.some((heat, turn) => [...heat.keys()].some((entrant) => playedJustBefore(entrant, turn)))) return lists;

  /** What the entrant's game in this turn adds, against the one long wait that there would be without it. */
  const restCost = (entrant: number, turn: number): number => {
    let [before, after] = [turn - 1, turn + 1];
    while (before >= 0 && !turns[before]?.has(entrant)) before -= 1;
    while (after < turns.length && !turns[after]?.has(entrant)) after += 1;
    const previous = before < 0 ? lastPlayed.get(entrant) : before;
    const running = Number(previous === turn - 1) + Number(after === turn + 1 && after < turns.length);
    return RUNNING_COST * running - 2 * (turn - (previous ?? -1)) * (after - turn);
  };
  const costOf = (game: Meeting, turn: number): number => {
    const [first, last] = windows.get(game) ?? [turn, turn];
    const strayed = Math.max(0, first - turn, turn - last);
    return restCost(game.home, turn) + restCost(game.away, turn) + STRAYING_COST * strayed;
  };

  const tries = Math.min(MOST_TRIES, TRIES_PER_GAME * windows.size);
  const undo: (() => void)[] = [];
  let sinceBest = 0;
  for (let tried = 0; tried < tries; tried += 1) {
    const early = Math.floor(random() * turns.length);
    const late = early + 1 + Math.floor(random() ** 2 * Math.min(REACH, turns.length - early - 1));
    const [earlyHeat, lateHeat, earlyList, lateList] = [turns[early], turns[late], lists[early], lists[late]];
    if (!earlyHeat || !lateHeat || !earlyList || !lateList) continue;
    const [here, there] = [Math.floor(random() * earlyList.length), Math.floor(random() * lateList.length)];
    const [one, other] = [earlyList[here], lateList[there]];
    // A series is played straight through, unless there is only the one table.
    if (!one || !other || other.closing || (one.urgent && earlyList.length > 1)) continue;

    take(earlyHeat, one);
    take(lateHeat, other);
    const costWith = (first: Meeting, second: Meeting): number => {
      const cost = costOf(first, early);
      put(earlyHeat, first);
      const total = cost + costOf(second, late);
      take(earlyHeat, first);
      return total;
    };
    const canSwap = fits(earlyHeat, other) && fits(lateHeat, one);
    const rise = canSwap ? costWith(other, one) - costWith(one, other) : Number.POSITIVE_INFINITY;
    const temperature = tries < MOST_TRIES ? FIRST_TEMPERATURE * (1 - tried / tries) ** 3 : 0;
    const swaps = rise < -temperature * Math.log(1 - random());
    put(earlyHeat, swaps ? other : one);
    put(lateHeat, swaps ? one : other);
    if (!swaps) continue;
    [earlyList[here], lateList[there]] = [other, one];
    undo.push(() => ([earlyList[here], lateList[there]] = [one, other]));
    sinceBest += rise;
    if (sinceBest < 0) [undo.length, sinceBest] = [0, 0];
  }
  for (const step of undo.reverse()) step();
  return lists;
}
