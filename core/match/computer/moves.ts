import type { Random } from '../../random.ts';
import { GOAL_LINE_X, type Point } from '../geometry.ts';
import { attackOf, openingInGoal, spotInGoal } from '../hands/lanes.ts';
import { STICK_LANE } from '../hands/nudge.ts';
import { bestPass } from '../hands/passes.ts';
import { TRACKS } from '../physics/track.ts';
import { clamp, distance } from '../plane.ts';
import { type BySlot, figureIndex, opponentOf, type Side, SKATERS } from '../sides.ts';
import type { Skill, Taste } from './character.ts';
import type { Sight } from './eyes.ts';

/** One thing to do with the puck. `then` is a shot that follows without a second look: a combination. */
export interface Move {
  kind: 'shot' | 'pass' | 'carry';
  to: Point;
  thenShoot: Point | null;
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

export interface Thinker {
  side: Side;
  skill: Skill;
  taste: Taste;
  random: Random;
}

/** The best move as this player judges it, having had the puck for `heldFor` seconds. */
export function chooseMove(thinker: Thinker, sight: Sight, heldFor: number): Move {
  const moves = [carry(thinker, sight, heldFor), shot(thinker, sight), ...passes(thinker, sight)];
  for (const move of moves) move.worth += thinker.skill.misjudgement * (thinker.random() - thinker.random());
  return moves.reduce((best, move) => (move.worth > best.worth ? move : best));
}

function missed({ skill, random }: Thinker, { x, y }: Point): Point {
  return { x, y: y - Math.sign(y) * skill.aimError * random() };
}

function shot(thinker: Thinker, sight: Sight): Move {
  const { side, taste } = thinker;
  const { puck, driven } = sight;
  const opening = openingInGoal(sight, side, puck, figureIndex(side, driven));
  const out = GOAL_LINE_X - puck.x * attackOf(side);
  const hasAngle = out > 0.45 * Math.abs(puck.y) && out > 40;
  const worth = clamp(0.62 + opening.room / 22, -1, 1.2) * clamp(1.3 - distance(puck, opening) / 1500, 0, 1);
  return {
    kind: 'shot',
    to: missed(thinker, opening),
    thenShoot: null,
    worth: hasAngle ? worth * taste.shooting[driven] : -1,
  };
}

function passes(thinker: Thinker, sight: Sight): Move[] {
  const { side, skill, taste, random } = thinker;
  const { puck, driven } = sight;
  return SKATERS.flatMap((slot): Move[] => {
    const mate = sight.figures[figureIndex(side, slot)];
    if (!mate || slot === driven) return [];
    const pass = bestPass(sight, side, driven, puck, slot, TRACKS[side][slot].nearest(mate));
    const isAcross = Math.abs(pass.arrival.y - puck.y) > 180 && pass.arrival.x * attackOf(side) > 120;
    const isFirstTime = isAcross && pass.route === 'straight' && random() < skill.firstTime;
    // The goalie is still on the passer's side.
    const thenShoot = isFirstTime ? missed(thinker, spotInGoal(side, pass.arrival, -Math.sign(puck.y))) : null;
    const worth = taste.puckWith[slot] * clamp(0.35 + pass.worth / 35, -1, 1);
    return [{ kind: 'pass', to: { x: mate.x, y: mate.y }, thenShoot, worth }];
  });
}

function carry(thinker: Thinker, sight: Sight, heldFor: number): Move {
  const { side, random, taste } = thinker;
  const { puck, driven } = sight;
  const track = TRACKS[side][driven];
  const [back, front] = CARRY_RANGE[driven];
  const x = attackOf(side) * (back + random() * (front - back));
  const along = track.nearest({ x, y: track.beside(100, 0).y });
  const worth = driven === 'G' ? -1 : CARRY_WORTH - CARRY_FADE * heldFor;
  const isInFront = driven === 'C' && puck.x * attackOf(side) > back;
  if (!isInFront) return { kind: 'carry', to: track.beside(along, 0), thenShoot: null, worth };
  // The centre takes the puck across its slot, away from the goalie, and shoots before the goalie follows.
  const goalie = sight.figures[figureIndex(opponentOf(side), 'G')] ?? puck;
  const here = track.beside(track.nearest(puck), 0);
  const lane = (puck.y - here.y) * attackOf(side) > 0 ? -1 : 1;
  const to = track.beside(track.nearest(puck), lane * STICK_LANE);
  const thenShoot = missed(thinker, spotInGoal(side, to, Math.sign(to.y - goalie.y)));
  return { kind: 'carry', to, thenShoot, worth: worth * thinker.skill.deke * taste.shooting.C };
}
