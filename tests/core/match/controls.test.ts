import { describe, expect, test } from 'vitest';
import { restingControls } from '../../../core/match/controls.ts';
import { figureIndex, SIDES } from '../../../core/match/sides.ts';
import { drill, GOALIE_GETS_SET, SEEDS } from './support/drill.ts';

describe.each(SIDES)('%s', (side) => {
  /** The puck lies out of the way, nearest the right wing. */
  function withoutPuck() {
    const ice = drill(side);
    ice.stand('RW', 0, -316);
    ice.drop(660, -290);
    return ice;
  }

  test('a skater starts to slide in the first step, and a short press moves it a little', () => {
    const ice = withoutPuck();
    ice.hold(0.2);
    const start = ice.figure('RW').x;
    ice.hold(0.002, { moveX: 1 });
    expect(ice.figure('RW').x).toBeGreaterThan(start);
    ice.hold(0.06, { moveX: 1 });
    ice.hold(0.3);
    expect(ice.figure('RW').x - start).toBeGreaterThan(15);
    expect(ice.figure('RW').x - start).toBeLessThan(70);
  });

  test('the skater who can play the puck is the one driven, and the switch key takes another', () => {
    const ice = drill(side);
    ice.drop(-300, 200);
    expect(ice.driven()).toBe('LD');
    ice.hold(0.5, { switchSkater: true });
    expect(ice.driven()).not.toBe('LD');
  });

  test('mashing the button without the puck scatters the next shot, until the hands have rested', () => {
    const scatterAfter = (vainPresses, rest) => {
      const arrivals = SEEDS.map((seed) => {
        const ice = drill(side, seed);
        ice.drop(-660, 0);
        for (let press = 0; press < vainPresses; press++) {
          ice.hold(0.05, { shoot: true });
          ice.hold(0.05);
        }
        ice.hold(rest);
        ice.stand('C', 0, -20);
        ice.drop(60, -10);
        ice.hold(0.05);
        ice.hold(1, { shoot: true, pointer: ice.turned({ x: 482, y: 40 }) }, () => ice.puck().x > 300);
        return ice.puck().y;
      });
      return Math.max(...arrivals) - Math.min(...arrivals);
    };
    const calm = scatterAfter(0, 0.7);
    expect(scatterAfter(8, 0.7)).toBeGreaterThan(3 * calm);
    expect(scatterAfter(8, 5)).toBeLessThan(2 * calm);
  });

  test('a pass is trapped with no key pressed', () => {
    const ice = drill(side);
    ice.stand('RW', 200, -310);
    ice.drop(260, -275);
    ice.hold(0.6);
    ice.hold(0.05, { moveY: 1, pass: true });
    ice.hold(1.2);
    expect(ice.route()).toEqual(['RW', 'C']);
    expect([ice.holder(), ice.puckSpeed()]).toEqual(['C', 0]);
  });

  test('the direction that aimed a pass does not drag the receiver away from it', () => {
    const ice = drill(side);
    ice.stand('LD', -200, 170);
    ice.drop(-140, 200);
    ice.hold(0.6, { moveX: 1, moveY: 1, pass: true });
    ice.hold(1);
    expect(ice.holder()).toBe('LW');
  });

  test('a wing carries the puck up the ice and back again without losing it', () => {
    const ice = drill(side);
    ice.stand('RW', -80, -319);
    ice.drop(-15, -290);
    expect(ice.hold(3, { moveX: 1 }, () => ice.puck().x > 350)).toBeLessThan(1.3);
    expect(ice.hold(3, { moveX: -1 }, () => ice.puck().x < 50)).toBeLessThan(2);
    ice.hold(1);
    expect([ice.holder(), ice.route()]).toEqual(['RW', ['RW']]);
  });

  test('the left wing carries the puck round behind the goal on one held key', () => {
    const ice = drill(side);
    ice.stand('LW', 200, 290);
    ice.drop(265, 275);
    ice.hold(3, { moveX: 1 });
    expect(ice.holder()).toBe('LW');
    expect(ice.puck().x).toBeGreaterThan(580);
    expect(ice.puck().y).toBeLessThan(120);
  });

  test.each([1, -1])('a shot goes at once to the corner that direction %i picks', (moveY) => {
    for (const seed of SEEDS) {
      const ice = drill(side, seed);
      ice.table.setPresence(side === 'home' ? 'away' : 'home', 'G', 'lifted');
      ice.stand('C', 180, -22);
      ice.drop(240, 15);
      expect(ice.hold(1, { moveY, shoot: true }, () => ice.puckSpeed() > 1200)).toBeLessThan(0.25);
      ice.hold(1, {}, () => ice.puck().x > 455);
      expect(ice.puck().y * moveY).toBeGreaterThan(20);
    }
  });

  test.each([
    ['LW', 1, 1],
    ['RW', 0, -1],
    ['LD', -1, 1],
    ['RD', -1, -1],
  ])('the centre finds the %s in the held direction, as the aim showed', (mate, moveX, moveY) => {
    const ice = drill(side);
    ice.stand('C', 20, -42);
    ice.drop(90, -35);
    ice.hold(0.8);
    const held = ice.turned({ x: moveX, y: moveY });
    expect(ice.table.aim(side, { ...restingControls(), moveX: held.x, moveY: held.y }).pass.receiver).toBe(mate);
    ice.hold(0.2, { moveX, moveY });
    ice.hold(0.1, { moveX, moveY, pass: true });
    ice.hold(2);
    expect(ice.holder()).toBe(mate);
  });

  test('skaters who are not driven move up with the play, and leave a puck in their reach alone', () => {
    const ice = drill(side);
    ice.stand('C', -90, -57);
    ice.drop(300, -270);
    ice.hold(2);
    expect(ice.figure('C').x).toBeGreaterThan(100);
    expect(ice.route()).toEqual([]);
  });

  test('the goalie follows the puck late, or goes where the hand sends it, at no more than 600 units a second', () => {
    const ice = drill(side);
    ice.drop(-250, 0);
    ice.hold(GOALIE_GETS_SET);
    const before = ice.figure('G').y;
    ice.drop(-300, -110);
    ice.hold(0.12);
    expect(ice.figure('G').y).toBeCloseTo(before, -0.5);
    ice.hold(0.25);
    const low = ice.figure('G').y;
    expect(low).toBeLessThan(-15);
    ice.hold(0.1, { goalie: ice.turned({ x: 0, y: 1 }).y });
    expect(ice.figure('G').y - low).toBeGreaterThan(40);
    expect(ice.figure('G').y - low).toBeLessThanOrEqual(60);
  });

  test('the goalie is driven when nobody else can reach the puck, and can clear it', () => {
    const ice = drill(side);
    ice.drop(-385, 70);
    ice.hold(0.4);
    expect(ice.driven()).toBe('G');
    ice.hold(1.5, { pass: true });
    expect(ice.holder()).not.toBe('G');
    expect(ice.goal()).toBeUndefined();
  });

  test('a spin key, a wheel and a stick turn the blade, and fingers move several figures at once', () => {
    const ice = withoutPuck();
    const angle = () => ice.table.view.figures[figureIndex(side, 'RW')].angle;
    const start = angle();
    ice.hold(0.2, { spin: 1 });
    ice.hold(0.1);
    expect(angle() - start).toBeCloseTo(1.8, 1);
    ice.hold(0.002, { turn: -1 });
    ice.hold(0.2);
    expect(angle() - start).toBeCloseTo(0.8, 1);
    ice.hold(0.3, { bladeAngle: 2 });
    expect(Math.cos(angle() - 2)).toBeCloseTo(1, 3);
    const grip = (slot, x, y) => ({ slot, slideTo: ice.turned({ x, y }), turn: 0 });
    ice.hold(0.6, { grips: [grip('LD', -600, 170), grip('C', 250, -13)] });
    expect([ice.figure('LD').x, ice.figure('C').x].map((x) => Math.round(x / 5) * 5)).toEqual([-600, 250]);
  });
});
