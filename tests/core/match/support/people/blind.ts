import { pick, seededRandom, seedFrom } from '../../../../../core/random.ts';
import { arrows, onKeyboard } from './keyboard.ts';

/** As the player attacks: x up the ice, and y to the left. `any` is drawn anew each time round. */
const DIRECTIONS = [[0, 0], [0, 1], [0, -1], [1, 0], [1, 1], [1, -1], [-1, 0], 'any', 'any'];
const HOLDS = [0.06, 0.06, 0.15, 0.25, 0.4, 0.65, 1];
const RESTS = [0.02, 0.1, 0.22, 0.5, 0.9, 1.4, 2.2, 3];
const BUTTONS = [
  ['shoot'],
  ['shoot'],
  ['pass', 'shoot'],
  ['pass', 'shoot'],
  ['shoot', 'shoot'],
  ['pass', 'pass', 'shoot'],
];

/** The rhythms that beat the first release's controls, and their kin with a wind-up. */
export const KNOWN_SCRIPTS = [
  [
    ['pass', 0.06, [0, 0], 0.09],
    ['shoot', 0.06, [0, 0], 1.3],
  ],
  [
    ['pass', 0.06, 'any', 0.22],
    ['shoot', 0.06, 'any', 0.8],
  ],
  [
    ['pass', 0.15, 'any', 0.02],
    ['shoot', 0.25, 'any', 0.9],
  ],
  [['shoot', 0.65, 'any', 0.5]],
  [['shoot', 0.3, 'any', 1.4]],
  [['shoot', 0.06, 'any', 0.9]],
];

/** Presses, each [button, seconds held, direction, seconds of rest], that go round and round. */
export function blindScript(seed, index) {
  const random = seededRandom(seedFrom(seed, 'blind', index));
  const press = (button) => [button, pick(random, HOLDS), pick(random, DIRECTIONS), pick(random, RESTS)];
  return KNOWN_SCRIPTS[index] ?? pick(random, BUTTONS).map(press);
}

/** Never looks at the screen. */
export const blind = (script) =>
  onKeyboard(({ random, attack }) =>
    script.flatMap(([button, hold, direction, rest]) => {
      const [x, y] = direction === 'any' ? [pick(random, [0, 1]), pick(random, [-1, 1])] : direction;
      return [[hold, button, ...arrows(x * attack, y * attack)], [rest]];
    }),
  );
