import type { Point } from '../geometry.ts';
import { freshLean, goalieY, LEAN_SECONDS, type Lean } from '../hands/goalie.ts';
import { laneStation, type Threat } from '../hands/stations.ts';
import { TRACKS } from '../physics/track.ts';
import { clamp } from '../plane.ts';
import { figureIndex } from '../sides.ts';
import type { MatchView } from '../view.ts';
import type { Mind } from './character.ts';
import { Eyes, LOOK_SECONDS, puckIn, type Sight } from './eyes.ts';
import { type Habit, Memory } from './memory.ts';

/** How often a defender guards the pass to the centre rather than the shot, knowing nothing of the opponent. */
const COVERS_PASS = 0.6;
/** The goalie's slide at full stick, in units a second. */
const GOALIE_PACE = 600;
/** This many goals' worth of a habit is trusted half as far as a habit can be. */
const HALF_TRUSTED = 1.5;

/** The computer without the puck. It shuts the lane by which it has conceded, which leaves another more open. */
export class Defence {
  readonly memory: Memory;
  private readonly mind: Mind;
  private readonly eyes: Eyes;
  /** Where its own goalie is, which a hand on the rod knows without looking. */
  private readonly goalie: Point;
  private lean: Lean = { reach: 0, offset: 0 };
  /** From 0 to 1, drawn anew now and then: what it is guessing for the time being. */
  private hunch = 0;
  private guessesAt = 0;
  private habit: Habit | null = null;

  constructor(view: MatchView, mind: Mind) {
    this.mind = mind;
    this.memory = new Memory(view, mind.side);
    this.eyes = new Eyes(view, mind.side, Math.round(mind.skill.goalie.reaction / LOOK_SECONDS));
    this.goalie = view.figures[figureIndex(mind.side, 'G')] ?? view.puck;
  }

  /** Takes a look, and gives the hand on the goalie's rod. */
  keepGoal(now: number): number | null {
    const { side, skill, random } = this.mind;
    const sight = this.eyes.look();
    if (now >= this.guessesAt) {
      this.guessesAt = now + LEAN_SECONDS * (1 + random());
      this.lean = freshLean(random, skill.goalie.slack);
      this.hunch = random();
    }
    if (!sight.isLive) return null;
    const { holder, threat } = sight;
    if (holder) this.habit = holder.side === side ? null : this.memory.habits[holder.slot];
    const expected = this.habit && { y: this.habit.y, trust: this.trust };
    const reading =
      holder && threat.state === 'windUp' && threat.kind === 'shot' && threat.power >= skill.goalie.readsFrom
        ? threat.angle
        : null;
    const way = goalieY(side, puckIn(sight), this.lean, reading, expected) - this.goalie.y;
    return clamp(way / (GOALIE_PACE * LOOK_SECONDS), -1, 1);
  }

  /** Where the driven skater should stand. */
  laneFor(sight: Sight): Point {
    const { side } = this.mind;
    const coversPass = COVERS_PASS + this.trust * ((this.habit?.passing ?? 0) - COVERS_PASS);
    const isShotComing = sight.threat.state === 'windUp' && sight.threat.kind === 'shot';
    const threat: Threat = this.hunch < coversPass && !isShotComing ? 'pass' : 'shot';
    return TRACKS[side][sight.driven].beside(laneStation(sight, side, sight.driven, sight.puck, threat), 0);
  }

  private get trust(): number {
    const weight = this.habit?.weight ?? 0;
    return (this.mind.skill.memory * weight) / (weight + HALF_TRUSTED);
  }
}
