// Whether any way of playing can break the table.
//
// Method: 1,000 five-minute matches, in which each side has one of four habits and all sixteen pairs meet equally
// often: random controls of every kind; mashing the keys; driving all six figures through the puck, which pins it to
// the boards, the cage and other figures; and spinning all six on it at full speed. After every 2 ms step an inspector
// with its own geometry checks the puck (tests/core/match/support/inspector.ts). Each figure counts faulty steps.
// Flags: --matches N, --threads N.
import { FAULTS } from '../core/match/support/inspector.ts';
import { report } from './report.ts';
import { matchesToPlay, poolFor } from './table/pool.ts';

const NAMES = {
  notANumber: 'is NaN',
  offTheIce: 'leaves the ice',
  tooFast: 'is over its top speed',
  insideSomething: 'is inside a figure, a post or the netting',
  jumped: 'jumps further than it can travel',
  notByTheMouth: 'enters a goal but by the mouth',
  stuck: 'stays stuck with no whistle',
};

const run = poolFor(new URL('../core/match/support/hostile.ts', import.meta.url));
const matches = await run(matchesToPlay(1000), (seed) => ({ seed, minutes: 5 }));
const total = (measure) => matches.reduce((sum, match) => sum + measure(match), 0);

report('hostile matches, and hits in them', `${matches.length}, ${total(({ hits }) => hits)}`);
for (const fault of FAULTS) {
  const count = total(({ faults }) => faults[fault]);
  const seeds = matches.flatMap(({ faults }, seed) => (faults[fault] > 0 ? [seed] : []));
  const where = count > 0 ? ` (seeds ${seeds.slice(0, 10).join(', ')})` : '';
  report(`hostile: the puck ${NAMES[fault]}`, `${count}${where}`, { text: 'never', met: count === 0 });
}
