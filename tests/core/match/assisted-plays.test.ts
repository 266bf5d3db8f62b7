import { describe, expect, test } from 'vitest';
import { SIDES } from '../../../core/match/sides.ts';
import { drill, GOALIE_GETS_SET, SEEDS } from './support/drill.ts';

// Each is played the Assisted way, with keys alone, against a live goalie, twenty times, since strokes stray and goalies
// lean by the seed. Each floor is three standard errors under the rate on a hundred other seeds.
describe.each(SIDES)('%s', (side) => {
  const successes = (play) => SEEDS.filter((seed) => play(drill(side, seed))).length;

  test('shovel: the right wing passes across and the centre scores first time', () => {
    const goals = successes((ice) => {
      ice.stand('RW', 230, -310);
      ice.stand('C', 190, -20);
      ice.drop(280, -275);
      ice.hold(GOALIE_GETS_SET);
      ice.hold(0.06, { moveY: 1, pass: true });
      ice.hold(1, { moveY: 1, shoot: true });
      return ice.goal()?.slot === 'C' && ice.goal().oneTimer && ice.goal().assists.join() === 'RW';
    });
    expect(goals).toBeGreaterThanOrEqual(11);
  });

  test('centrifuge: the left wing carries out of the corner and passes, and the centre scores first time', () => {
    const goals = successes((ice) => {
      ice.stand('LW', 625, 210);
      ice.drop(560, 250);
      ice.hold(2, { moveX: -1 }, () => ice.puck().x < 400);
      ice.hold(0.06, { moveY: -1, pass: true });
      ice.hold(1.5, { moveY: -1, shoot: true });
      return ice.goal()?.slot === 'C' && ice.goal().oneTimer && ice.goal().assists.join() === 'LW';
    });
    expect(goals).toBeGreaterThanOrEqual(2);
  });

  test('velodrome: the left wing sends the puck round behind the goal to the right wing', () => {
    const arrivals = successes((ice) => {
      ice.stand('LW', 400, 310);
      ice.drop(470, 335);
      ice.hold(0.06, { moveX: 1, pass: true });
      ice.hold(1.5, {}, () => ice.puck().x > 600 && Math.abs(ice.puck().y) < 40);
      const wentBehind = ice.puck().x > 600;
      ice.hold(2);
      return wentBehind && ice.holder() === 'RW';
    });
    expect(arrivals).toBeGreaterThanOrEqual(13);
  });

  test('hjerpe: the centre takes the puck across its slot, right to left, and shoots on goal', () => {
    const goals = successes((ice) => {
      ice.stand('C', 110, -30);
      ice.drop(170, -65);
      ice.hold(1.5, { moveY: 1 }, () => ice.puck().y > -35);
      ice.hold(1, { moveY: 1, shoot: true });
      const shot = ice.events.find(({ kind }) => kind === 'goal' || kind === 'save');
      return shot?.slot === 'C' && ice.turned(shot).y > -20;
    });
    expect(goals).toBeGreaterThanOrEqual(16);
  });

  test('breakout: with the lane shut, a defender passes off the boards to a wing', () => {
    const arrivals = successes((ice) => {
      ice.stand('RD', -460, -155);
      ice.stand('RW', -20, -315);
      ice.park('LW', -135, -270);
      ice.drop(-400, -195);
      ice.hold(0.06, { moveX: 1, moveY: -1, pass: true });
      ice.hold(2);
      return ice.route().slice(0, 2).join() === 'RD,boards' && ice.holder() === 'RW';
    });
    expect(arrivals).toBeGreaterThanOrEqual(13);
  });
});
