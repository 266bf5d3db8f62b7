import { createComputer } from '../../../core/match/computer/computer.ts';
import { restingControls } from '../../../core/match/controls.ts';
import { createMatch } from '../../../core/match/match.ts';
import type { Level, Style } from '../../../core/match/setup.ts';
import { type BySide, bySide, bySlot } from '../../../core/match/sides.ts';
import { seedFrom } from '../../../core/random.ts';
import { createBeginner } from '../../core/match/support/beginner.ts';

export interface Entrant {
  level: Level | 'beginner' | 'idle';
  style?: Style;
  rating?: number;
}

/** Five minutes and sudden death. A goal's clip is replaced by its size. */
export default function play({ seed, sides }: { seed: number; sides: BySide<Entrant> }) {
  const ratings = bySide((side) => {
    const rating = sides[side].rating ?? 50;
    return bySlot(() => ({ speed: rating, shot: rating, control: rating, reflexes: rating }));
  });
  const match = createMatch({ seed, minutes: 5, needsWinner: true, ratings });
  const { home, away } = bySide((side) => {
    const { level, style = 'balanced' } = sides[side];
    const resting = restingControls();
    if (level === 'idle') return { controls: () => resting };
    if (level === 'beginner') return createBeginner(match, side, seedFrom(seed, side));
    return createComputer(match, side, { level, style }, seedFrom(seed, side));
  });
  const { view } = match;
  while (view.phase !== 'over') match.step(home.controls(), away.controls());
  const plays = match
    .record()
    .plays.map((entry) => (entry.kind === 'goal' ? { ...entry, clip: entry.clip.length } : entry));
  return { score: view.score, overtime: view.overtime, plays };
}
