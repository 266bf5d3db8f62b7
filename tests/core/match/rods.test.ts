import { describe, expect, test } from 'vitest';
import { createComputer } from '../../../core/match/computer/computer.ts';
import { restingControls } from '../../../core/match/controls.ts';
import { createMatch } from '../../../core/match/match.ts';
import { shortTurn } from '../../../core/match/plane.ts';
import { LEVELS } from '../../../core/match/setup.ts';
import { figureIndex, SIDES } from '../../../core/match/sides.ts';
import { drill } from './support/drill.ts';

const STILL = { slide: 0, spin: 0, push: 0, turn: 0 };
const rods = (first = {}, second = {}) => ({
  way: 'rods' as const,
  rods: { first: { ...STILL, ...first }, second: { ...STILL, ...second } },
});

describe.each(SIDES)('%s under Rods', (side) => {
  const angleOf = (ice, slot) => ice.table.view.figures[figureIndex(side, slot)].angle;
  /** The centre beside the puck, with its blade drawn back. */
  function drawnBack() {
    const ice = drill(side);
    ice.stand('C', 100, -32, 2.9);
    ice.drop(119, 26);
    return ice;
  }
  function fastest(ice, controls) {
    let speed = 0;
    ice.hold(0.3, controls, () => {
      speed = Math.max(speed, ice.puckSpeed());
      return false;
    });
    return speed;
  }

  test('one axis slides the figure and the other spins it', () => {
    const ice = drill(side);
    ice.drop(0, -90);
    const angle = angleOf(ice, 'C');
    ice.hold(0.1, rods({ slide: 0.3 }));
    ice.hold(0.1, rods());
    const { x } = ice.figure('C');
    expect([x > -50, angleOf(ice, 'C')]).toEqual([true, angle]);
    ice.hold(0.1, rods({ spin: 0.1 }));
    expect([ice.figure('C').x, angleOf(ice, 'C') - angle]).toEqual([x, expect.closeTo(0.85, 1)]);
  });

  test('the rod goes just as far as the mouse does', () => {
    const ice = drill(side);
    ice.drop(290, -10);
    const [{ x }, angle] = [ice.figure('C'), angleOf(ice, 'C')];
    ice.hold(0.002, rods({ push: 100, turn: -2 }));
    ice.hold(0.4, rods());
    expect([ice.figure('C').x - x, angleOf(ice, 'C') - angle]).toEqual([
      expect.closeTo(99.2, 0),
      expect.closeTo(-2, 1),
    ]);
  });

  test.each([60, 144])('a mouse that moves evenly, read %i times a second, turns the rod evenly', (rate) => {
    const ice = drill(side);
    ice.drop(290, -10);
    const spins = [];
    for (let step = 0, read = 0; step < 200; step++) {
      const frames = Math.floor(step * 0.002 * rate) + 1;
      const before = angleOf(ice, 'C');
      ice.hold(0.002, rods({ turn: ((frames - read) * 12) / rate }));
      read = frames;
      if (step > 50) spins.push((angleOf(ice, 'C') - before) / 0.002);
    }
    expect(Math.max(...spins) / Math.min(...spins)).toBeLessThan(1.4);
  });

  test('a flick of the stick, the mouse or a finger shoots at least as hard as a full wind-up', () => {
    const wound = drawnBack();
    wound.hold(0.8, { way: 'standard', shoot: true });
    const standard = fastest(wound, { way: 'standard' });
    expect(standard).toBeGreaterThan(3000);
    expect(fastest(drawnBack(), rods({ spin: -1 }))).toBeGreaterThanOrEqual(standard);
    expect(fastest(drawnBack(), rods({ turn: -0.2 }))).toBeGreaterThanOrEqual(standard);
    const ice = drawnBack();
    const grips = [{ slot: 'C', slideTo: ice.turned(ice.figure('C')), turn: -0.2 }];
    expect(fastest(ice, { ...rods(), grips })).toBeGreaterThanOrEqual(standard);
  });

  test.each([
    [112, 26],
    [100, 30],
    [85, 32],
    [135, 20],
  ])('a flick at a puck on %i, %i sends it along the line that was drawn', (x, y) => {
    for (const [index, way] of [1, -1].entries()) {
      const ice = drill(side);
      ice.stand('C', 100, -32, -Math.PI / 2);
      ice.drop(x, y);
      ice.hold(0.05, rods());
      const [from, to] = ice.table.aimLines(side)[index].points;
      ice.hold(0.3, rods({ spin: 0.5 * way }), () => ice.puckSpeed() > 0);
      const { x: vx, y: vy } = ice.table.view.puckVelocity;
      expect(shortTurn(Math.atan2(vy, vx) - Math.atan2(to.y - from.y, to.x - from.x))).toBeCloseTo(0, 1.5);
    }
  });

  test('a stick that is held over is one flick, not a propeller', () => {
    const ice = drill(side);
    ice.drop(290, -10);
    const angle = angleOf(ice, 'C');
    ice.hold(1, rods({ spin: 1 }));
    expect(angleOf(ice, 'C') - angle).toBeLessThan(16);
  });

  test('nothing is planned: the buttons do nothing, and a pass is not trapped', () => {
    const ice = drawnBack();
    ice.hold(0.5, { ...rods(), shoot: true });
    ice.hold(0.5, rods());
    ice.drop(220, -200, 0, 700);
    ice.hold(1, rods());
    expect(ice.route()).not.toContain('C');
  });

  test('the second hand keeps goal, and the goalie stays where it is put', () => {
    const ice = drill(side);
    ice.drop(-250, -60);
    ice.hold(0.1, rods());
    expect(ice.table.view.second[side]).toBe('G');
    ice.hold(0.3, rods({}, { slide: 1 }));
    ice.hold(1, rods());
    expect(ice.figure('G').y).toBeCloseTo(70, 0);
  });

  test('while a wing has the puck the second hand has the centre, and keeps it for the pass', () => {
    const ice = drill(side);
    ice.stand('RW', 150, -313, -1.4);
    ice.drop(205, -290);
    ice.hold(0.1, rods());
    expect([ice.driven(), ice.table.view.second[side]]).toEqual(['RW', 'C']);
    ice.hold(0.3, rods({}, { slide: 1 }));
    ice.hold(0.3, rods({ spin: 0.17 }), () => ice.puckSpeed() > 0);
    ice.hold(0.3, rods());
    expect([ice.route()[0], ice.driven(), ice.table.view.second[side]]).toEqual(['RW', 'RW', 'C']);
    expect(ice.figure('C').x).toBeCloseTo(316, 0);
    ice.hold(1.5, rods());
    expect(ice.driven()).not.toBe('RW');
  });
});

test.each(LEVELS)('%s takes a face-off that a person under Rods leaves lying', (level) => {
  for (let seed = 0; seed < 12; seed++) {
    const match = createMatch({ seed, minutes: 1, needsWinner: false, ratings: null });
    const computer = createComputer(match, 'away', { level, style: 'balanced' }, seed);
    const idle = { ...restingControls(), ...rods() };
    let isTaken = false;
    while (!isTaken && match.view.seconds < 5)
      isTaken = match.step(idle, computer.controls()).some(({ kind, side }) => kind === 'hit' && side === 'away');
    expect(isTaken, `seed ${seed}`).toBe(true);
  }
});
