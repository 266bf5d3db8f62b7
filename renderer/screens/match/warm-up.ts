import { createComputer } from '../../../core/match/computer/computer.ts';
import { createMatch } from '../../../core/match/match.ts';
import { bySide } from '../../../core/match/sides.ts';
import { stepsIn } from '../../../core/match/time.ts';

const WARM_UP_STEPS = stepsIn(15);
let isWarm = false;

/** Plays a few unseen seconds, once. Until the engine has compiled the table, its first frames would stutter. */
export function warmUp(): void {
  if (isWarm) return;
  isWarm = true;
  const match = createMatch({ seed: 1, minutes: 1, needsWinner: false, ratings: null });
  const { home, away } = bySide((side) => createComputer(match, side, { level: 'hard', style: 'balanced' }, 1));
  for (let step = 0; step < WARM_UP_STEPS; step++) match.step(home.controls(), away.controls());
}
