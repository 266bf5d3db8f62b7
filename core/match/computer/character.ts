// What makes one computer player differ from another. Nothing here touches the physics.
import type { Rival } from '../../combinations/rivals.ts';
import type { Random } from '../../random.ts';
import type { Level, Style } from '../setup.ts';
import type { BySlot, Side } from '../sides.ts';

export interface Skill {
  /** How late it sees the table, in seconds. */
  reaction: number;
  /** How long it takes over the puck before each move, in seconds. */
  dwell: number;
  /** The most that its aim falls short of the corner, in units. */
  aimError: number;
  /** The share of its shots that it sends past the post. */
  wide: number;
  /** From nearer than this many units it taps a shot, so that the goalie has nothing to read. */
  pointBlank: number;
  /** The most that it misjudges a move's worth, which runs from 0 to 1. */
  misjudgement: number;
  /** The share of its passes to the front of the goal that it shoots first time. */
  firstTime: number;
  /** And of those, the share that it sends back to the passer's side. */
  wrongFoots: number;
  /** How keen its centre is to take the puck across the goalie before shooting, from 0 to 1. */
  deke: number;
  /** The most that it lets a one-timer go too soon or too late, in seconds. */
  mistiming: number;
  /** How keen it is to play a combination, from 0 to 1, and the share by which its timing of one is out. */
  combinations: number;
  wobble: number;
  /** The share of passes from a wing that its goalie sets off for before the puck does. */
  anticipation: number;
  /** How often its defender guards the pass to the centre rather than the shot, knowing nothing of the opponent. */
  coversPass: number;
  /** How far it comes to trust what an opponent has done before, from 0 to 1. */
  memory: number;
  /** How late and how loosely it keeps goal. */
  goalie: { reaction: number; slack: number };
}

export const SKILLS: Record<Level, Skill> = {
  easy: {
    reaction: 0.45,
    dwell: 0.1,
    aimError: 60,
    wide: 0.26,
    pointBlank: 0,
    misjudgement: 0.45,
    firstTime: 0.05,
    wrongFoots: 0,
    deke: 0.2,
    mistiming: 0.12,
    combinations: 0.05,
    wobble: 0.4,
    anticipation: 0.1,
    coversPass: 0.6,
    memory: 0.4,
    goalie: { reaction: 0.24, slack: 2.4 },
  },
  medium: {
    reaction: 0.28,
    dwell: 0.12,
    aimError: 28,
    wide: 0.32,
    pointBlank: 0,
    misjudgement: 0.35,
    firstTime: 0.15,
    wrongFoots: 0,
    deke: 0.25,
    mistiming: 0.09,
    combinations: 0.2,
    wobble: 0.25,
    anticipation: 0.35,
    coversPass: 0.8,
    memory: 0.6,
    goalie: { reaction: 0.26, slack: 1.35 },
  },
  hard: {
    reaction: 0.19,
    dwell: 0.06,
    aimError: 12,
    wide: 0.08,
    pointBlank: 370,
    misjudgement: 0.2,
    firstTime: 0.85,
    wrongFoots: 0.08,
    deke: 0.5,
    mistiming: 0.07,
    combinations: 0.9,
    wobble: 0.19,
    anticipation: 0.54,
    coversPass: 0.8,
    memory: 0.8,
    goalie: { reaction: 0.17, slack: 0.38 },
  },
  master: {
    reaction: 0.16,
    dwell: 0.01,
    aimError: 5,
    wide: 0,
    pointBlank: 400,
    misjudgement: 0.04,
    firstTime: 0.95,
    wrongFoots: 0.15,
    deke: 0.5,
    mistiming: 0.015,
    combinations: 0.7,
    wobble: 0.05,
    anticipation: 0.85,
    coversPass: 1,
    memory: 0.9,
    goalie: { reaction: 0.16, slack: 0.35 },
  },
};

/** All that one computer player is. */
export interface Mind {
  side: Side;
  skill: Skill;
  taste: Taste;
  /** Null plays the whole book. */
  rival: Rival | null;
  random: Random;
}

export interface Taste {
  /** What it is worth to have the puck with each figure, from 0 to 1. */
  puckWith: BySlot<number>;
  /** How keen each figure is to shoot, where 1 is a shot's plain worth. */
  shooting: BySlot<number>;
}

export const TASTES: Record<Style, Taste> = {
  balanced: {
    puckWith: { G: 0, LD: 0.25, RD: 0.38, C: 0.48, LW: 0.55, RW: 0.55 },
    shooting: { G: 0, LD: 0.95, RD: 2.1, C: 0.62, LW: 1.4, RW: 1.5 },
  },
  wings: {
    puckWith: { G: 0, LD: 0.2, RD: 0.2, C: 0.35, LW: 0.65, RW: 0.65 },
    shooting: { G: 0, LD: 0.8, RD: 0.8, C: 0.7, LW: 1.3, RW: 1.3 },
  },
  centre: {
    puckWith: { G: 0, LD: 0.2, RD: 0.2, C: 0.8, LW: 0.35, RW: 0.35 },
    shooting: { G: 0, LD: 0.7, RD: 0.7, C: 1.4, LW: 0.6, RW: 0.6 },
  },
  defensive: {
    puckWith: { G: 0, LD: 0.55, RD: 0.55, C: 0.45, LW: 0.35, RW: 0.35 },
    shooting: { G: 0, LD: 1.5, RD: 1.5, C: 1, LW: 0.9, RW: 0.9 },
  },
};
