import { type Controls, restingControls } from '../../../../core/match/controls.ts';
import { createMatch, type Match } from '../../../../core/match/match.ts';
import { figureIndex, type Side, SLOTS } from '../../../../core/match/sides.ts';
import { pick, type Random, seededRandom } from '../../../../core/random.ts';
import { createInspector } from './inspector.ts';

type Habit = (match: Match, side: Side, random: Random) => Partial<Controls>;

const signed = (random: Random) => 2 * random() - 1;
const anywhere = (random: Random) => ({ x: 900 * signed(random), y: 500 * signed(random) });

/** Each gives the controls for the next few hundredths of a second. */
const HABITS: Record<string, Habit> = {
  random: (_match, _side, random) => ({
    moveX: signed(random),
    moveY: signed(random),
    pointer: random() < 0.2 ? anywhere(random) : null,
    spin: random() < 0.1 ? signed(random) : 0,
    bladeAngle: random() < 0.05 ? 10 * signed(random) : null,
    pass: random() < 0.1,
    shoot: random() < 0.1,
    switchSkater: random() < 0.05,
    goalie: random() < 0.5 ? signed(random) : null,
  }),
  mashing: (_match, _side, random) => ({
    moveX: pick(random, [-1, 0, 1]),
    moveY: pick(random, [-1, 0, 1]),
    pass: random() < 0.5,
    shoot: random() < 0.5,
    switchSkater: random() < 0.2,
  }),
  // Every figure drives through the puck, and so against the boards, the cage or whoever is beyond it.
  pinning: ({ view: { puck, figures } }, side, random) => ({
    grips: SLOTS.map((slot) => {
      const { x, y } = figures[figureIndex(side, slot)];
      return { slot, slideTo: { x: 3 * puck.x - 2 * x, y: 3 * puck.y - 2 * y }, turn: 0.02 * signed(random) };
    }),
  }),
  spinning: ({ view: { puck } }, _side, random) => ({
    grips: SLOTS.map((slot, index) => ({
      slot,
      slideTo: { x: puck.x + 60 * signed(random), y: puck.y + 60 * signed(random) },
      turn: index % 2 === 0 ? 0.2 : -0.2,
    })),
  }),
};

/** Plays every pair of habits in turn, by the seed, and gives what went wrong. */
export default function playHostile({ seed, minutes }: { seed: number; minutes: number }) {
  const habits = Object.values(HABITS);
  const [homeHabit, awayHabit] = [
    habits[seed % habits.length],
    habits[Math.floor(seed / habits.length) % habits.length],
  ];
  const random = seededRandom(seed);
  const match = createMatch({ seed, minutes, needsWinner: false, ratings: null });
  const inspector = createInspector(match.view);
  let [home, away] = [restingControls(), restingControls()];
  let hits = 0;
  for (let step = 0; match.view.phase !== 'over'; step++) {
    if (step % 25 === 0) {
      home = Object.assign(restingControls(), homeHabit(match, 'home', random));
      away = Object.assign(restingControls(), awayHabit(match, 'away', random));
    }
    for (const event of match.step(home, away)) if (event.kind === 'hit') hits++;
    inspector.look();
  }
  return { faults: inspector.faults, hits };
}
