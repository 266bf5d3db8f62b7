import { seedFrom } from '../random.ts';
import { createComputer } from './computer/computer.ts';
import { createMatch } from './match.ts';
import type { MatchRecord } from './record.ts';
import type { ComputerSetup, MatchSetup } from './setup.ts';
import { type BySide, bySide } from './sides.ts';
import { STEPS_PER_TICK } from './time.ts';
import type { MatchView } from './view.ts';

/** A whole match between two computer players on the real table. `onTick` sees it fifty times a second. */
export function simulateMatch(
  setup: MatchSetup,
  computers: BySide<ComputerSetup>,
  onTick?: (view: MatchView) => void,
): MatchRecord {
  const match = createMatch(setup);
  const { home, away } = bySide((side) => createComputer(match, side, computers[side], seedFrom(setup.seed, side)));
  for (let step = 1; match.view.phase !== 'over'; step++) {
    match.step(home.controls(), away.controls());
    if (step % STEPS_PER_TICK === 0) onTick?.(match.view);
  }
  return match.record();
}
