import { describe, expect, test } from 'vitest';
import { SIDES } from '../../../core/match/sides.ts';
import { drill } from './support/drill.ts';

const way = 'standard' as const;

describe.each(SIDES)('%s under Standard', (side) => {
  const stateOf = (ice) => ice.table.view.strokes[side].state;
  const told = (ice, kind) => ice.events.filter((event) => event.kind === kind);

  /** Gives the seconds from the release until the stick is ready again. */
  function shoot(ice, windUp, controls = {}) {
    ice.hold(windUp, { way, shoot: true, ...controls });
    ice.hold(0.002, { way, ...controls });
    return ice.hold(4, { way, ...controls }, () => stateOf(ice) === 'ready');
  }

  function centreWithPuck(seed = 1) {
    const ice = drill(side, seed);
    ice.stand('C', 0, -20);
    ice.drop(60, -10);
    ice.hold(0.6, { way });
    return ice;
  }

  /** The puck lies behind the own goal, where only a defender could come near it. */
  function withoutPuck() {
    const ice = drill(side);
    ice.drop(-660, 0);
    return ice;
  }

  test('the puck stays while the button is down, and a full wind-up sends it much harder than a tap', () => {
    const [tap, full] = [0.06, 1].map((windUp) => {
      const ice = centreWithPuck();
      ice.hold(windUp, { way, shoot: true });
      expect(told(ice, 'stroke')).toEqual([]);
      shoot(ice, 0);
      ice.hold(0.02, { way });
      expect(told(ice, 'stroke')).toHaveLength(1);
      return ice.puckSpeed();
    });
    expect(full).toBeGreaterThan(1.5 * tap);
  });

  test.each([-45, 0, 45])('a shot goes where it is aimed, at %d on the goal line', (y) => {
    const ice = centreWithPuck();
    ice.table.setPresence(side === 'home' ? 'away' : 'home', 'G', 'lifted');
    shoot(ice, 0.8, { pointer: ice.turned({ x: 482, y }) });
    ice.hold(1, { way }, () => ice.puck().x > 475);
    expect(Math.abs(ice.puck().y - y)).toBeLessThan(14);
  });

  test('a one-timer is timed: nothing waits for a puck that is still on its way', () => {
    const timings = [0.03, 0.3, 0.55].map((releasedAfter) => {
      const ice = drill(side);
      ice.stand('C', 200, -20);
      ice.drop(250, -330, 0, 1000);
      ice.hold(releasedAfter, { way, shoot: true });
      ice.hold(0.3, { way });
      return [
        told(ice, 'oneTimer')
          .map(({ timing }) => timing)
          .join(),
        told(ice, 'stroke').length,
      ];
    });
    expect(timings).toEqual([
      ['early', 0],
      ['good', 1],
      ['late', 0],
    ]);
  });

  test('a one-timer that is met flush needs no wind-up, and one that is scuffed is soft and told as early', () => {
    const [scuffed, flush] = [0.105, 0.175].map((releasedAfter) => {
      const ice = drill(side);
      ice.stand('C', 200, -20);
      ice.drop(250, -330, 0, 1550);
      ice.hold(releasedAfter - 0.1, { way });
      ice.hold(0.1, { way, shoot: true });
      ice.hold(0.3, { way });
      return [told(ice, 'oneTimer')[0].timing, told(ice, 'stroke')[0]?.power];
    });
    expect(flush).toEqual(['good', 1]);
    expect(scuffed[0]).toBe('early');
    expect(scuffed[1]).toBeLessThan(0.3);
  });

  test('a press shows the opponent nothing until it has outlasted a tap', () => {
    const ice = centreWithPuck();
    const shown = () => [stateOf(ice), ice.table.aimLines(side).map(({ kind }) => kind)];
    ice.hold(0.1, { way, shoot: true });
    expect(shown()).toEqual(['ready', ['pass', 'shot']]);
    ice.hold(0.06, { way, shoot: true });
    expect(shown()).toEqual(['windUp', ['shot']]);
  });

  test.each([210, 260, 330, 420])('straight across from the wing at %d is never the pass round the boards', (x) => {
    const ice = drill(side);
    ice.stand('C', 190, -20);
    ice.stand('RW', x - 70, -310);
    ice.drop(x, -265);
    ice.hold(0.06, { way, pass: true, moveY: 1 });
    expect(ice.table.aimLines(side)[0].receiver).toBe('C');
  });

  test('the ring for a one-timer shows from the first instant of the press, and letting go in it is good', () => {
    const ice = drill(side);
    ice.stand('C', 200, -20);
    ice.drop(250, -330, 0, 1000);
    ice.hold(0.1, { way });
    ice.hold(0.01, { way, shoot: true });
    const [{ releaseAt }] = ice.table.aimLines(side);
    ice.hold(1, { way, shoot: true }, () => Math.abs(ice.table.view.puck.y - releaseAt.y) < 2);
    ice.hold(0.2, { way });
    expect(told(ice, 'oneTimer')).toMatchObject([{ timing: 'good' }]);
    expect(told(ice, 'stroke')).toHaveLength(1);
  });

  test('wild swings make a side reel for longer and longer, until it has lived them down', () => {
    const ice = withoutPuck();
    ice.hold(1, { way, switchSkater: true });
    const reels = [1, 2, 3].map(() => shoot(ice, 0.06));
    expect(told(ice, 'whiff')).toHaveLength(3);
    expect(reels[0]).toBeLessThan(1);
    expect(reels[2]).toBeGreaterThan(2.3);
    ice.hold(280, { way });
    expect(shoot(ice, 0.06)).toBeCloseTo(reels[0], 1);
  });

  test('a swing at a puck that has only just gone is no wild one, however often', () => {
    const ice = drill(side);
    const reels = [1, 2, 3, 4].map(() => {
      ice.stand('C', 0, -20);
      ice.drop(60, -10);
      ice.hold(0.3, { way });
      ice.drop(-660, 0);
      ice.hold(0.25, { way });
      return shoot(ice, 0.06);
    });
    expect(told(ice, 'whiff')).toHaveLength(4);
    expect(Math.max(...reels)).toBeLessThan(0.4);
  });

  test('a goalie stays where he is put', () => {
    const ice = drill(side);
    ice.drop(-200, -250);
    ice.hold(0.15, { way, goalie: side === 'home' ? 1 : -1 });
    ice.hold(0.2, { way });
    const { y } = ice.figure('G');
    ice.hold(1.5, { way });
    expect(y).toBeGreaterThan(10);
    expect(ice.figure('G').y).toBeCloseTo(y, 0);
  });
});
