import { type CombinationName, combinationOf } from '../combinations/book.ts';
import { faultOf, isForCorner } from '../combinations/recognise.ts';
import type { MatchEvent } from '../match/events.ts';
import type { Practice } from '../match/practice.ts';
import type { Spell } from '../match/referee/spell.ts';
import type { Verdict } from './session.ts';

/** A shot that is not in after this many seconds has missed, and a pass that nobody has touched after those is lost. */
const SHOT_SECONDS = 0.8;
const PASS_SECONDS = 2;
/** A puck that leaves faster than this has been sent on, and not merely handled, in units a second. */
const SENT = 1000;
/** A puck that glances off a blade may yet be caught by it. */
const GLANCE_SECONDS = 0.15;

/** A one-timer that missed the puck. */
export function mistiming(events: readonly MatchEvent[]): 'early' | 'late' | null {
  if (!events.some((event) => event.kind === 'whiff' && event.side === 'home')) return null;
  for (const event of events)
    if (event.kind === 'oneTimer' && event.side === 'home' && event.timing !== 'good') return event.timing;
  return null;
}

export function hasScored(events: readonly MatchEvent[]): boolean {
  return events.some((event) => event.kind === 'goal' && event.side === 'home');
}

/** Seconds since the puck was last passed or shot. Null while a figure has it. */
export function secondsAway({ view, spells }: Practice): number | null {
  const last = spells().at(-1);
  return last && Math.hypot(last.vx, last.vy) > SENT ? view.seconds - last.endedAt : null;
}

/** What became of a shot by home's spell at this index, once that is plain. */
export function fateOfShot(table: Practice, index: number, events: readonly MatchEvent[]): Verdict | null {
  if (hasScored(events)) return 'done';
  const [shot, next] = table.spells().slice(index);
  const isOver = shot && (next || secondsAway(table) !== null) && table.view.seconds - shot.endedAt > SHOT_SECONDS;
  if (!isOver) return null;
  if (next?.figure.side !== 'away') return 'wide';
  return next.figure.slot === 'G' ? 'saved' : 'cutOut';
}

/** The first thing that went wrong with home's try at a combination, as soon as it has. */
export function judgeCombination(
  table: Practice,
  name: CombinationName,
  events: readonly MatchEvent[],
): Verdict | null {
  const { legs, corner } = combinationOf(name);
  const spells = table.spells();
  const isGoal = hasScored(events);
  const timing = mistiming(events);
  if (timing) return timing;
  for (const [index, leg] of legs.entries()) {
    const spell = spells[index];
    if (!spell) return index > 0 && (isGoal || (secondsAway(table) ?? 0) > PASS_SECONDS) ? 'wrongLane' : null;
    if (spell.figure.side === 'away') return 'cutOut';
    if (spell.figure.slot !== leg.by) return 'wrongLane';
    if (!isGoal && !isFinished(table, spell)) return null;
    const fault = faultOf(leg, spell, 'home');
    // The pass has yet to get behind the goal.
    if (fault === 'wrongLane' && spell === spells.at(-1) && !isGoal) continue;
    if (fault) return fault;
    if (leg === legs.at(-1) && !isForCorner(spell, corner)) return 'wrongCorner';
  }
  return fateOfShot(table, legs.length - 1, events);
}

function isFinished(table: Practice, spell: Spell): boolean {
  return spell !== table.spells().at(-1) || (secondsAway(table) ?? 0) > GLANCE_SECONDS;
}
