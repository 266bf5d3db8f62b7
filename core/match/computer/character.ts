// What makes one computer player differ from another. Nothing here touches the physics.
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
  /** The most that it misjudges a move's worth, which runs from 0 to 1. */
  misjudgement: number;
  /** The share of its passes to the front of the goal that it shoots first time. */
  firstTime: number;
  /** How keen its centre is to take the puck across the goalie before shooting, from 0 to 1. */
  deke: number;
  /** The most that it lets a one-timer go too soon or too late, in seconds. */
  mistiming: number;
  /** How far it comes to trust what an opponent has done before, from 0 to 1. */
  memory: number;
  /** How late and how loosely it keeps goal, and from what power on it sees where a wind-up is aimed. */
  goalie: { reaction: number; slack: number; readsFrom: number };
}

export const SKILLS: Record<Level, Skill> = {
  easy: {
    reaction: 0.36,
    dwell: 0.3,
    aimError: 40,
    misjudgement: 0.45,
    firstTime: 0.1,
    deke: 0.2,
    mistiming: 0.12,
    memory: 0.4,
    goalie: { reaction: 0.24, slack: 1.3, readsFrom: 0.01 },
  },
  medium: {
    reaction: 0.28,
    dwell: 0.25,
    aimError: 28,
    misjudgement: 0.35,
    firstTime: 0.25,
    deke: 0.25,
    mistiming: 0.09,
    memory: 0.6,
    goalie: { reaction: 0.2, slack: 0.9, readsFrom: 0.01 },
  },
  hard: {
    reaction: 0.2,
    dwell: 0.2,
    aimError: 15,
    misjudgement: 0.2,
    firstTime: 0.4,
    deke: 0.3,
    mistiming: 0.06,
    memory: 0.8,
    goalie: { reaction: 0.16, slack: 0.5, readsFrom: 0.01 },
  },
};

/** All that one computer player is. */
export interface Mind {
  side: Side;
  skill: Skill;
  taste: Taste;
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
    puckWith: { G: 0, LD: 0.25, RD: 0.25, C: 0.48, LW: 0.55, RW: 0.55 },
    shooting: { G: 0, LD: 1.05, RD: 1.15, C: 0.62, LW: 1.15, RW: 1.2 },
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
