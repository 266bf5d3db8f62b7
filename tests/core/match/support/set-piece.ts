import { Demonstrator } from '../../../../core/combinations/demonstrator.ts';
import { createComputer } from '../../../../core/match/computer/computer.ts';
import { restingControls } from '../../../../core/match/controls.ts';
import { createPractice } from '../../../../core/match/practice.ts';
import { opponentOf } from '../../../../core/match/sides.ts';
import { stepsIn } from '../../../../core/match/time.ts';
import { seededRandom, seedFrom } from '../../../../core/random.ts';
import { arrange } from '../../../../core/trainer/arrange.ts';

const LONGEST = stepsIn(9);
/** A try is over when nothing has hit the puck for this long, or this soon after an opponent has. */
const UNTOUCHED = stepsIn(2.2);
const AFTER_STOP = stepsIn(0.6);
const NOBODY = restingControls();

/** A person at the keys: 200 to 300 ms late, with every timing out by up to 20%. */
export function humanHand(seed) {
  const random = seededRandom(seedFrom(seed, 'hand'));
  return { reaction: 0.2 + 0.1 * random(), wobble: 0.2, random };
}

function playOut(table, side, player, opponent) {
  let [endsAt, isStopped] = [UNTOUCHED, false];
  for (let step = 0; step < Math.min(endsAt, LONGEST); step++) {
    const controls = [player.controls(), opponent?.controls() ?? NOBODY];
    for (const event of table.step(...(side === 'home' ? controls : controls.reverse()))) {
      if (event.kind === 'goal') return event.side === side ? { combination: event.combination } : null;
      if (event.kind !== 'hit' || isStopped) continue;
      isStopped = event.side === opponentOf(side);
      endsAt = step + (isStopped ? AFTER_STOP : UNTOUCHED);
    }
  }
  return null;
}

/**
 * A person tries one combination so many times running, against one computer if there is one, which remembers.
 * Gives the goal of each try, or null.
 */
export default function tryCombination({ name, seed, tries = 1, opposition = 'none', computer = null }) {
  const side = seed % 2 === 0 ? 'home' : 'away';
  const table = createPractice(seed);
  const opponent = computer && createComputer(table, opponentOf(side), { style: 'balanced', ...computer }, seed);
  return Array.from({ length: tries }, (_, index) => {
    // The computer has to see a goal go in before the table is set up again.
    opponent?.controls();
    arrange(table, name, computer ? 'all' : opposition, side);
    return playOut(table, side, new Demonstrator(table.view, name, side, humanHand(seedFrom(seed, index))), opponent);
  });
}
