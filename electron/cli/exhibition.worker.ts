import type { MatchRecord } from '../../core/match/record.ts';
import type { ComputerSetup, MatchSetup } from '../../core/match/setup.ts';
import type { BySide } from '../../core/match/sides.ts';
import { simulateMatch } from '../../core/match/simulate.ts';
import type { MatchView } from '../../core/match/view.ts';

export interface Exhibition {
  /** Its number in the run, from 1. */
  game: number;
  setup: MatchSetup;
  computers: BySide<ComputerSetup>;
  isTraced: boolean;
}

export interface ExhibitionResult {
  record: MatchRecord;
  /** A line of JSON for each tick, or nothing. */
  trace: string;
}

export default function play({ game, setup, computers, isTraced }: Exhibition): ExhibitionResult {
  const lines: string[] = [];
  const record = simulateMatch(setup, computers, isTraced ? (view) => lines.push(lineOf(game, view)) : undefined);
  return { record, trace: lines.join('') };
}

function lineOf(game: number, { seconds, phase, puck, figures }: MatchView): string {
  const line = {
    game,
    seconds,
    live: phase === 'live',
    puck: [puck.x, puck.y].map(rounded),
    figures: figures.map(({ x, y, angle }) => [x, y, angle].map(rounded)),
  };
  return `${JSON.stringify(line)}\n`;
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
