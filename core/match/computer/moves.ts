import { COMBINATIONS, type CombinationName, combinationOf } from '../../combinations/book.ts';
import { startOf } from '../../combinations/layout.ts';
import { pick } from '../../random.ts';
import { GOAL_LINE_X, GOAL_WIDTH, type Point } from '../geometry.ts';
import { passLanes } from '../hands/aim.ts';
import { attackOf, canSend, openingInGoal, spotInGoal } from '../hands/lanes.ts';
import { STICK_LANE } from '../hands/nudge.ts';
import { flightSeconds, type Pass, roomFor } from '../hands/passes.ts';
import { FULL_WIND_UP_SECONDS, TAP_SECONDS } from '../hands/wind-up.ts';
import { trackOf } from '../physics/track.ts';
import { clamp, distance } from '../plane.ts';
import { type BySlot, figureIndex, opponentOf } from '../sides.ts';
import type { StrokeKind } from '../stroke.ts';
import type { Mind } from './character.ts';
import type { Sight } from './eyes.ts';

/** The pointer and a button, held for a time. */
export interface Gesture {
  seconds: number;
  at: Point | null;
  button: StrokeKind | null;
}

/** One thing to do with the puck, which is played out without a second look. */
export interface Move {
  gestures: Gesture[];
  /** In place of gestures. */
  combination?: CombinationName;
  worth: number;
}

/** The stretch of x, up the ice, in which each figure likes to carry the puck. */
const CARRY_RANGE: BySlot<readonly [number, number]> = {
  G: [-420, -420],
  LD: [-300, 0],
  RD: [-330, -130],
  C: [120, 290],
  LW: [170, 400],
  RW: [60, 400],
};
/** What a carry is worth on getting the puck, and how fast that fades, a second: the referee is counting. */
const CARRY_WORTH = 0.6;
const CARRY_FADE = 0.25;
const SHORTEST_CARRY = 70;
/** How long a carry goes on before the next look round, and before the shot that it prepares, in seconds. */
const CARRY_SECONDS = 0.6;
const DEKE_SECONDS = 0.28;
/** A pass is held this long, in seconds, which is time enough to get behind the puck. */
const PASS_SECONDS = 0.2;
/** From a release until the puck has left, in seconds. */
const STRIKE_SECONDS = 0.15;
/** A shot is wound up for a second for each so many units that it has to go. */
const UNITS_A_SECOND_WOUND = 1100;
/** What it costs a stroke that the blade cannot get behind the puck for it, in units of room. */
const AWKWARD = 40;

/** How near the puck must be to where a combination is taught, in units. A rival goes further for one of its own. */
const COMBINATION_REACH = 220;
const RIVALS_REACH = 300;
const COMBINATION_WORTH = 0.9;
/** However seldom its level tries a combination, a rival is this keen on its own: it is known by them. */
const RIVALS_KEENNESS = 0.7;
/** After holding the puck for so many seconds, it has no time for one. */
const LATEST_COMBINATION = 1.6;

/** The best move as this player judges it, having had the puck for `heldFor` seconds. */
export function chooseMove(mind: Mind, sight: Sight, heldFor: number): Move {
  const moves = [
    carry(mind, sight, heldFor),
    shot(mind, sight),
    ...passes(mind, sight),
    ...combination(mind, sight, heldFor),
  ];
  for (const move of moves) move.worth += mind.skill.misjudgement * (mind.random() - mind.random());
  return moves.reduce((best, move) => (move.worth > best.worth ? move : best));
}

function missed({ skill, random }: Mind, { x, y }: Point): Point {
  if (random() < skill.wide) return { x, y: (Math.sign(y) || 1) * GOAL_WIDTH * (0.55 + 0.3 * random()) };
  return { x, y: y - Math.sign(y) * skill.aimError * random() };
}

/** A wait, because its eyes still show the puck on the blade. */
export function afterStroke({ skill }: Mind): Gesture {
  return { seconds: STRIKE_SECONDS + skill.reaction, at: null, button: null };
}

function strokes(mind: Mind, ...gestures: Gesture[]): Gesture[] {
  return [...gestures, afterStroke(mind)];
}

/** One of its repertoire that can begin where the puck is. */
function combination({ side, skill, rival, random }: Mind, sight: Sight, heldFor: number): Move[] {
  const { puck, driven } = sight;
  const x = puck.x * attackOf(side);
  const ready = (rival?.repertoire ?? COMBINATIONS).filter((name) => {
    const [first] = combinationOf(name).legs;
    return first.by === driven && Math.abs(startOf(first).x - x) < (rival ? RIVALS_REACH : COMBINATION_REACH);
  });
  const keenness = Math.max(skill.combinations, rival ? RIVALS_KEENNESS : 0);
  if (ready.length === 0 || heldFor > LATEST_COMBINATION || random() >= keenness) return [];
  return [{ gestures: [], combination: pick(random, ready), worth: COMBINATION_WORTH }];
}

function awkwardness({ side }: Mind, { puck, driven }: Sight, target: Point): number {
  return canSend(trackOf(side, driven), puck, target) ? 0 : AWKWARD;
}

function shot(mind: Mind, sight: Sight): Move {
  const { side, taste } = mind;
  const { puck, driven } = sight;
  const opening = openingInGoal(sight, side, puck, figureIndex(side, driven));
  const out = GOAL_LINE_X - puck.x * attackOf(side);
  const hasAngle = out > 0.45 * Math.abs(puck.y) && out > 40;
  const way = distance(puck, opening);
  const room = opening.room - awkwardness(mind, sight, opening);
  const worth = clamp(0.62 + room / 22, -1, 1.2) * clamp(1.3 - way / 1500, 0, 1);
  const seconds = clamp(
    way < mind.skill.pointBlank ? 0 : way / UNITS_A_SECOND_WOUND,
    TAP_SECONDS,
    FULL_WIND_UP_SECONDS,
  );
  return {
    gestures: strokes(mind, { seconds, at: missed(mind, opening), button: 'shot' }),
    worth: hasAngle ? worth * taste.shooting[driven] : -1,
  };
}

function passes(mind: Mind, sight: Sight): Move[] {
  const { side, taste } = mind;
  const { puck, driven } = sight;
  return passLanes({ frame: sight, side, slot: driven, from: puck }).map((pass) => {
    const room = roomFor(sight, side, driven, puck, pass) - awkwardness(mind, sight, pass.target);
    const gesture: Gesture = { seconds: PASS_SECONDS, at: pass.target, button: 'pass' };
    return {
      gestures: strokes(mind, gesture, ...oneTimer(mind, puck, pass)),
      worth: taste.puckWith[pass.receiver] * clamp(0.35 + room / 35, -1, 1),
    };
  });
}

/** Timed by the length of the pass, as a person times it: the puck is there before the eyes can tell. */
function oneTimer(mind: Mind, from: Point, pass: Pass): Gesture[] {
  const { side, skill, random } = mind;
  const isAcross = Math.abs(pass.arrival.y - from.y) > 180 && pass.arrival.x * attackOf(side) > 120;
  if (!isAcross || pass.route !== 'straight' || random() >= skill.firstTime) return [];
  const seconds = flightSeconds(from, pass) + skill.mistiming * (random() - random());
  // The goalie is still on the passer's side, unless it has set off early.
  const corner = Math.sign(from.y) * (random() < skill.wrongFoots ? 1 : -1);
  return [{ seconds, at: missed(mind, spotInGoal(side, pass.arrival, corner)), button: 'shot' }];
}

function carry(mind: Mind, sight: Sight, heldFor: number): Move {
  const { side, random, taste } = mind;
  const { puck, driven } = sight;
  const track = trackOf(side, driven);
  const [back, front] = CARRY_RANGE[driven];
  const x = attackOf(side) * (back + random() * (front - back));
  const along = track.nearest({ x, y: track.beside(100, 0).y });
  const worth = driven === 'G' ? -1 : Math.max(-2, CARRY_WORTH - CARRY_FADE * heldFor);
  const isInFront = driven === 'C' && puck.x * attackOf(side) > back;
  if (!isInFront) {
    const isWorthGoing = Math.abs(along - track.nearest(puck)) > SHORTEST_CARRY;
    const gesture: Gesture = { seconds: CARRY_SECONDS, at: track.beside(along, 0), button: null };
    return { gestures: [gesture], worth: isWorthGoing ? worth : -2 };
  }
  // The centre takes the puck across its slot, away from the goalie, and shoots before the goalie follows.
  const goalie = sight.figures[figureIndex(opponentOf(side), 'G')] ?? puck;
  const here = track.beside(track.nearest(puck), 0);
  const lane = (puck.y - here.y) * attackOf(side) > 0 ? -1 : 1;
  const to = track.beside(track.nearest(puck), lane * STICK_LANE);
  const corner = missed(mind, spotInGoal(side, to, Math.sign(to.y - goalie.y)));
  return {
    gestures: strokes(
      mind,
      { seconds: DEKE_SECONDS, at: to, button: null },
      { seconds: TAP_SECONDS, at: corner, button: 'shot' },
    ),
    worth: worth * mind.skill.deke * taste.shooting.C,
  };
}
