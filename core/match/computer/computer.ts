import { seededRandom } from '../../random.ts';
import { type Controls, restingControls } from '../controls.ts';
import type { Point } from '../geometry.ts';
import { freshLean, goalieY, LEAN_SECONDS, type Lean } from '../hands/goalie.ts';

import { PLAYABLE_GAP } from '../hands/planner.ts';
import { laneStation, type Threat } from '../hands/stations.ts';
import type { Match } from '../match.ts';
import { glideToEnd } from '../physics/forecast.ts';
import { Puck } from '../physics/puck.ts';
import { TRACKS } from '../physics/track.ts';
import { clamp } from '../plane.ts';
import type { ComputerSetup } from '../setup.ts';
import { figureIndex, type Side, type Slot } from '../sides.ts';
import { STEP_SECONDS, STEPS_PER_TICK } from '../time.ts';
import { SKILLS, TASTES } from './character.ts';
import { Eyes, type Sight } from './eyes.ts';
import { chooseMove, type Thinker } from './moves.ts';

const STEPS_PER_LOOK = 2 * STEPS_PER_TICK;
const LOOK_SECONDS = STEPS_PER_LOOK * STEP_SECONDS;
/** How long a carry goes on before the next look round, and before the shot that it prepares, in seconds. */
const CARRY_SECONDS = 0.6;
const DEKE_SECONDS = 0.28;
/** The time that a stroke is given to happen, in seconds. */
const STROKE_SECONDS = 0.4;
/** How often a defender guards the pass to the centre rather than the shot. */
const COVERS_PASS = 0.6;
/** The goalie's slide at full stick, in units a second. */
const GOALIE_PACE = 600;

export interface Computer {
  /** Call once before each step. The same object is changed and given again. */
  controls(): Controls;
}

/** A player with a pointer and two buttons, who sees the table late and nothing that a person could not. */
export function createComputer(match: Match, side: Side, setup: ComputerSetup, seed: number): Computer {
  return new ComputerPlayer(match, {
    side,
    skill: SKILLS[setup.level],
    taste: TASTES[setup.style],
    random: seededRandom(seed),
  });
}

const seenPuck = new Puck();

function puckIn({ puck, puckVelocity }: Sight): Puck {
  return seenPuck.set(puck.x, puck.y, puckVelocity.x, puckVelocity.y);
}

class ComputerPlayer implements Computer {
  private readonly held = restingControls();
  private readonly thinker: Thinker;
  private readonly eyes: Eyes;
  private readonly goalieEyes: Eyes | null;
  /** Where its own goalie is, which a hand on the rod knows without looking. */
  private readonly goalie: Point;
  private steps = 0;
  private carrier: Slot | null = null;
  private gotPuckAt = 0.5;
  private movesAt = 0.5;
  private shot: { to: Point; at: number } | null = null;

  private lean: Lean = { reach: 0, offset: 0 };
  private threat: Threat = 'shot';
  private guessesAt = 0.5;

  constructor(match: Match, thinker: Thinker) {
    this.thinker = thinker;
    const { side, skill } = thinker;
    const eyesLate = (seconds: number): Eyes => new Eyes(match.view, side, Math.round(seconds / LOOK_SECONDS));
    this.eyes = eyesLate(skill.reaction);
    this.goalieEyes = skill.goalkeeping && eyesLate(skill.goalkeeping.reaction);
    this.goalie = match.view.figures[figureIndex(side, 'G')] ?? match.view.puck;
  }

  controls(): Controls {
    if (this.steps++ % STEPS_PER_LOOK === 0) this.think(this.eyes.look(), this.steps * STEP_SECONDS);
    return this.held;
  }

  private think(sight: Sight, now: number): void {
    const { held } = this;
    const { side, skill, random } = this.thinker;
    held.pass = held.shoot = false;

    if (now >= this.guessesAt) {
      this.guessesAt = now + LEAN_SECONDS * (1 + random());
      this.lean = freshLean(random, skill.goalkeeping?.slack ?? 1);
      this.threat = random() < COVERS_PASS ? 'pass' : 'shot';
    }
    if (this.goalieEyes) this.keepGoal(this.goalieEyes.look());
    if (!sight.isLive) {
      held.pointer = this.carrier = this.shot = null;
      this.movesAt = 0;
    } else if (this.shot) {
      if (now < this.shot.at) return;
      held.pointer = this.shot.to;
      held.shoot = true;
      this.shot = null;
      this.movesAt = now + STROKE_SECONDS + skill.reaction;
    } else if (sight.holder?.side === side && sight.holder.slot === sight.driven) {
      if (this.carrier !== sight.driven) {
        this.carrier = sight.driven;
        this.gotPuckAt = now;
        this.movesAt = now + (this.isContested(sight) ? 0 : skill.dwell) * (0.5 + random());
        held.pointer = { x: sight.puck.x, y: sight.puck.y };
      }
      if (now >= this.movesAt) this.move(sight, now);
    } else {
      if (sight.holder) this.carrier = null;
      this.chase(sight, now);
    }
  }

  private isContested({ puck, driven }: Sight): boolean {
    return driven === 'C' && Math.abs(puck.x) < 150;
  }

  private move(sight: Sight, now: number): void {
    const { held } = this;
    const move = chooseMove(this.thinker, sight, now - this.gotPuckAt);
    held.pointer = move.to;
    held.pass = move.kind === 'pass';
    held.shoot = move.kind === 'shot';
    this.movesAt = now + (move.kind === 'carry' ? CARRY_SECONDS : STROKE_SECONDS + this.thinker.skill.reaction);
    if (move.thenShoot) this.shot = { to: move.thenShoot, at: now + (move.kind === 'carry' ? DEKE_SECONDS : 0) };
  }

  /** Without the puck: go for it if it can be reached, and else stand in its lane. */
  private chase(sight: Sight, now: number): void {
    const { held } = this;
    const { side } = this.thinker;
    const track = TRACKS[side][sight.driven];
    const rest = glideToEnd(puckIn(sight));
    if (track.gap(rest) > PLAYABLE_GAP + 8) {
      const isOurs = this.carrier !== null && !sight.holder;
      held.pointer = isOurs ? null : track.beside(laneStation(sight, side, sight.driven, sight.puck, this.threat), 0);
      return;
    }
    held.pointer = { x: rest.x, y: rest.y };
    if (sight.holder && sight.holder.side !== side && now >= this.movesAt) this.move(sight, now);
  }

  private keepGoal(sight: Sight): void {
    const { side } = this.thinker;
    const way = goalieY(side, puckIn(sight), this.lean) - this.goalie.y;
    this.held.goalie = sight.isLive ? clamp(way / (GOALIE_PACE * LOOK_SECONDS), -1, 1) : null;
  }
}
