import { Performer } from '../../combinations/performer.ts';
import { rivalOf } from '../../combinations/rivals.ts';
import { seededRandom } from '../../random.ts';
import { type Controls, restingControls } from '../controls.ts';
import { PLAYABLE_GAP } from '../hands/planner.ts';
import type { Match } from '../match.ts';
import { glideToEnd } from '../physics/forecast.ts';
import { trackOf } from '../physics/track.ts';
import { distance } from '../plane.ts';
import type { ComputerSetup } from '../setup.ts';
import { figureIndex, type Side, type Slot } from '../sides.ts';
import { STEP_SECONDS, STEPS_PER_TICK } from '../time.ts';
import { type Mind, SKILLS, TASTES } from './character.ts';
import { Defence } from './defence.ts';
import { Eyes, LOOK_SECONDS, puckIn, type Sight, STEPS_PER_LOOK } from './eyes.ts';
import { afterStroke, chooseMove, type Gesture } from './moves.ts';

/** It plays a puck that is this near the driven skater, in units, and goes to one that is further off. */
const AT_HAND = 150;
/** Two centres can both reach a puck this near the middle of the ice, in units. */
const CONTESTED_X = 130;
/** A puck that has not budged for this many seconds will not be carried, so it is passed or shot as it lies. */
const STALLED = 0.3;
/** An opponent who leaves the puck lying within its reach for this many seconds has it taken. */
const LEFT_LYING = 2.5;

export interface Computer {
  /** Call once before each step. The same object is changed and given again. */
  controls(): Controls;
}

/** A player by Standard's rules, with a pointer and two buttons, who sees the table late and nothing that a person could not. */
export function createComputer(match: Match, side: Side, setup: ComputerSetup, seed: number): Computer {
  return new ComputerPlayer(match, {
    side,
    skill: SKILLS[setup.level],
    taste: TASTES[setup.style],
    rival: setup.team ? rivalOf(setup.team) : null,
    random: seededRandom(seed),
  });
}

class ComputerPlayer implements Computer {
  private readonly held: Controls = { ...restingControls(), way: 'standard' };
  private readonly mind: Mind;
  private readonly eyes: Eyes;
  private readonly defence: Defence;
  private steps = 0;
  /** What is left of the move in hand. The first gesture ends at `busyUntil`, and after the last it waits until then. */
  private gestures: Gesture[] = [];
  private busyUntil = 0;
  /** The combination in hand, which takes the place of gestures. */
  private performer: Performer | null = null;
  private sight: Sight | null = null;
  private carrier: { slot: Slot; since: number } | null = null;
  /** When a move last began or was seen to be getting somewhere. */
  private movedAt = 0;
  private puckMovedAt = 0;

  constructor({ view }: Match, mind: Mind) {
    this.mind = mind;
    this.eyes = new Eyes(view, mind.side, Math.round(mind.skill.reaction / LOOK_SECONDS));
    this.defence = new Defence(view, mind);
  }

  controls(): Controls {
    const now = this.steps * STEP_SECONDS;
    this.defence.memory.watch();
    if (this.gestures.length > 0 && now >= this.busyUntil) this.begin(this.gestures.slice(1), now);
    if (this.steps++ % STEPS_PER_LOOK === 0) {
      this.held.goalie = this.defence.keepGoal(now);
      this.sight = this.eyes.look();
      this.giveUpIfStalled(this.sight, now);
      if (!this.performer) this.think(this.sight, now);
    }
    if (this.sight && this.steps % STEPS_PER_TICK === 1 && this.performer?.play(this.sight, now, this.held) === false) {
      this.performer = null;
      this.begin([afterStroke(this.mind)], now);
    }
    return this.held;
  }

  private begin(gestures: Gesture[], now: number): void {
    const { held } = this;
    const [gesture] = gestures;
    this.gestures = gestures;
    held.moveX = held.moveY = 0;
    held.pointer = gesture?.at ?? null;
    held.pass = gesture?.button === 'pass';
    held.shoot = gesture?.button === 'shot';
    this.busyUntil = now + (gesture?.seconds ?? 0);
  }

  private giveUpIfStalled({ puckVelocity }: Sight, now: number): void {
    const { held, carrier } = this;
    const isCarrying = (this.performer !== null || this.gestures.length > 0) && !held.pass && !held.shoot;
    if (!isCarrying || puckVelocity.x !== 0 || puckVelocity.y !== 0) this.movedAt = now;
    if (!carrier || now < this.movedAt + STALLED + this.mind.skill.reaction) return;
    carrier.since = -Infinity;
    this.performer = null;
    this.begin([], now);
  }

  private think(sight: Sight, now: number): void {
    const { side, skill, random } = this.mind;
    const { holder, driven, puck } = sight;
    if (!sight.isLive || puckIn(sight).speed > 0) this.puckMovedAt = now;
    if (!sight.isLive) {
      this.carrier = null;
      this.begin([], now);
      return;
    }
    if (this.gestures.length > 0) return;
    const track = trackOf(side, driven);
    const rest = glideToEnd(puckIn(sight));
    const isMine = holder?.side === side && holder.slot === driven;
    if (holder && !isMine && now < this.puckMovedAt + LEFT_LYING) this.carrier = null;
    if (!isMine && track.gap(rest) > PLAYABLE_GAP + 8) {
      this.held.pointer = this.carrier && !holder ? null : this.defence.laneFor(sight);
      return;
    }
    const isAtHand = distance(sight.figures[figureIndex(side, driven)] ?? puck, rest) < AT_HAND;
    this.held.pointer = isAtHand ? null : { x: rest.x, y: rest.y };
    if (!holder || !isAtHand) return;
    if (this.carrier?.slot !== driven) {
      const isContested = !isMine || (driven === 'C' && Math.abs(puck.x) < CONTESTED_X);
      this.carrier = { slot: driven, since: now };
      this.busyUntil = now + (isContested ? skill.dwell / 3 : skill.dwell) * (0.5 + random());
    }
    if (now < this.busyUntil) return;
    // An opponent's puck cannot be carried, only struck.
    const { gestures, combination } = chooseMove(this.mind, sight, isMine ? now - this.carrier.since : Infinity);
    this.begin(gestures, now);
    if (combination) this.performer = new Performer(combination, side, { ...skill, random });
  }
}
