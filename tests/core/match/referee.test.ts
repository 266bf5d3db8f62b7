import { describe, expect, test } from 'vitest';
import { decodeClip } from '../../../core/match/clip.ts';
import { restingControls } from '../../../core/match/controls.ts';
import { Game } from '../../../core/match/game.ts';
import { EMPTY_RECORD, matchOf } from '../../../core/match/match.ts';
import { Puck } from '../../../core/match/physics/puck.ts';
import { matchRecordSchema } from '../../../core/match/record.ts';
import { Scorer } from '../../../core/match/referee/scorer.ts';

/** A real match with nobody at the controls, in which a test may throw the puck about. */
function officiate(changes = {}) {
  const game = new Game(1, { seed: 1, minutes: 1, needsWinner: false, ratings: null, ...changes }, EMPTY_RECORD);
  const match = matchOf(game);
  const events = [];
  const step = () => events.push(...match.step(restingControls(), restingControls()));
  const until = (isSo) => {
    for (let count = 0; !isSo(); count++) {
      if (count > 100_000) throw new Error('It never happened');
      step();
    }
  };
  return {
    game,
    match,
    view: match.view,
    until,
    drop: () => until(() => match.view.phase === 'live'),
    runTo: (seconds) => until(() => match.view.seconds >= seconds),
    toWhistle: () => until(() => match.view.phase !== 'live'),
    throwPuck: (x, y, vx = 0, vy = 0) => game.rink.table.placePuck({ x, y }, { x: vx, y: vy }),
    calls: () => events.filter((event) => event.kind === 'call').map((event) => event.call),
    plays: (kind) => match.record().plays.filter((play) => play.kind === kind),
  };
}

/** Keeps the puck sliding in the corner, so that no face-off is called before then. */
function keepAliveTo(ref, seconds) {
  ref.until(() => {
    if (ref.game.rink.now % 500 === 0) ref.throwPuck(ref.game.rink.now % 1000 === 0 ? 600 : -600, 320);
    return ref.view.seconds >= seconds;
  });
}

test('play starts with the puck a little off the centre spot, the centres back, and the clock at nought', () => {
  const ref = officiate();
  ref.drop();
  expect(ref.view.seconds).toBe(0);
  expect(Math.hypot(ref.view.puck.x, ref.view.puck.y)).toBeGreaterThan(0);
  expect(Math.hypot(ref.view.puck.x, ref.view.puck.y)).toBeLessThan(20);
  expect([ref.view.figures[3].x, ref.view.figures[9].x]).toEqual([-96, 96]);
});

test('a goal in the first three seconds is no goal and no shot, and brings a new face-off', () => {
  const ref = officiate();
  ref.drop();
  ref.runTo(2.9);
  ref.throwPuck(470, 0, 1500);
  ref.toWhistle();
  ref.until(() => ref.view.phase === 'faceOff');
  expect([ref.calls(), ref.match.record().plays]).toEqual([['goalTooEarly'], []]);
});

test('a goal needs the whole puck over the line, and with no touch it goes to the team alone', () => {
  const ref = officiate();
  ref.drop();
  ref.runTo(3);
  ref.throwPuck(502, 0);
  ref.runTo(3.2);
  expect(ref.view.score.home).toBe(0);
  ref.throwPuck(502, 0, 100);
  ref.toWhistle();
  expect(ref.plays('goal')).toMatchObject([{ side: 'home', slot: null, assists: [], ownGoal: false }]);
  expect(() => matchRecordSchema.parse(ref.match.record())).not.toThrow();
});

test('the clip of a goal ends with the puck in the net, and keeps the corner of a hard bounce', () => {
  const ref = officiate();
  ref.drop();
  ref.runTo(3);
  ref.throwPuck(-20, 230, 0, 5000);
  ref.runTo(3.05);
  ref.throwPuck(470, 0, 1500);
  ref.toWhistle();
  const clip = decodeClip(ref.plays('goal')[0].clip);
  const path = Array.from({ length: clip.seconds * 2000 }, (_, at) => clip.frameAt(at / 2000).puck);
  expect(Math.max(...path.map(({ y }) => y))).toBeGreaterThan(355);
  expect(Math.max(...path.map(({ y }) => y))).toBeLessThan(363.2);
  expect(clip.frameAt(clip.seconds).puck.x).toBeGreaterThan(503);
  expect(clip.frameAt(0).figures).toHaveLength(12);
});

test('a puck held for five seconds brings a warning, and a face-off a second later', () => {
  const ref = officiate();
  ref.drop();
  ref.until(() => ref.calls().length > 0);
  expect([ref.calls(), ref.view.seconds]).toEqual([['holdWarning'], expect.closeTo(5, 1)]);
  ref.toWhistle();
  expect(ref.plays('deadPuck')).toEqual([{ kind: 'deadPuck', reason: 'held', seconds: expect.closeTo(6, 1) }]);
});

test('a puck at rest where no figure reaches it gets a face-off', () => {
  const ref = officiate();
  ref.drop();
  ref.throwPuck(200, 70);
  ref.toWhistle();
  expect([ref.calls(), ref.view.seconds < 1]).toEqual([['unreachable'], true]);
});

test('the clock runs through stoppages, signals the last thirty seconds, and ends a level game level', () => {
  const ref = officiate();
  ref.until(() => ref.calls().includes('lastThirtySeconds'));
  expect(ref.view.seconds).toBe(30);
  ref.until(() => ref.view.phase === 'over');
  expect(ref.game.rink.now).toBeLessThan(61.5 * 500);
  expect(ref.match.record()).toMatchObject({ seconds: 60, overtime: false });
});

test('a puck that crosses the line after the buzzer is no goal, and the first goal in overtime ends the game', () => {
  const ref = officiate({ needsWinner: true });
  ref.drop();
  keepAliveTo(ref, 59.99);
  ref.throwPuck(470, 0, 1500);
  ref.toWhistle();
  ref.drop();
  expect(ref.view).toMatchObject({ overtime: true, seconds: 60, score: { home: 0, away: 0 } });
  ref.runTo(63);
  ref.throwPuck(-470, 0, -1500);
  ref.toWhistle();
  expect(ref.view).toMatchObject({ phase: 'over', score: { home: 0, away: 1 } });
});

test('after a goal in the last two seconds, the puck stays in the net until the buzzer', () => {
  const ref = officiate();
  ref.drop();
  keepAliveTo(ref, 58.2);
  ref.throwPuck(470, 0, 1500);
  ref.until(() => ref.view.phase === 'over');
  expect(ref.view).toMatchObject({ seconds: 60, score: { home: 1, away: 0 } });
  expect(ref.view.puck.x).toBeGreaterThan(482);
});

test('a substitution is made at a face-off and nowhere else, and changes a figure by at most 15%', () => {
  const ref = officiate();
  ref.match.substitute('home', 'C', 87, { speed: 100, shot: 100, control: 100, reflexes: 100 });
  expect(ref.game.rink.figure('home', 'C').topSpeed).toBeCloseTo(1800 * 1.15);
  expect(ref.plays('substitution')).toEqual([
    { kind: 'substitution', seconds: 0, side: 'home', slot: 'C', playerId: 87 },
  ]);
  ref.drop();
  expect(() => ref.match.substitute('home', 'C', 88, null)).toThrow('face-off');
});

test.each([
  ['has a save for a puck that was going in', 2000, 0, 1],
  ['has none for one that was going wide', 1000, 1000, 0],
])('a goalie who is hit %s', (_name, vx, vy, saves) => {
  const ref = officiate();
  ref.drop();
  ref.runTo(3);
  const goalie = ref.view.figures[6];
  ref.throwPuck(goalie.x - vx / 16, goalie.y - vy / 16, vx, vy);
  ref.runTo(3.5);
  expect(ref.game.rink.toucher.slot).toBe('G');
  expect(ref.plays('save')).toHaveLength(saves);
});

describe('the score sheet', () => {
  const { rink } = officiate().game;

  /** Capitals are home's, small letters away's. `!` marks a stroke, and `>` a puck that was going into away's goal. */
  function sheetOf(touches) {
    const plays = [];
    const scorer = new Scorer(new Puck().set(0, 0, 0, 0), (play) => plays.push(play));
    scorer.puckDropped(true);
    touches.split(' ').forEach((touch, second) => {
      const name = touch.replace(/[!>]/g, '');
      const figure = rink.figure(name === name.toUpperCase() ? 'home' : 'away', name.toUpperCase());
      scorer.touched(
        figure,
        new Puck().set(300, 0, touch.includes('>') ? 2000 : 0, 0),
        touch.includes('!'),
        second,
        true,
      );
      scorer.review(second + 0.5, false);
    });
    return { plays, goal: scorer.goalFor('home') };
  }

  test.each([
    ['the last two passers assist, the later first', 'RD! LD! LW! C!', 'C', ['LW', 'LD'], false],
    ['a scorer does not assist, and a passer only once', 'LW! C! LW! C!', 'C', ['LW'], false],
    ['a rebound off the goalie keeps the assist', 'RW! >g C!', 'C', ['RW'], false],
    ['a goalie who plays the puck breaks the chain', 'RW! g! C!', 'C', [], false],
    ['an opponent in between breaks the chain', 'LD! rd LW! C!', 'C', ['LW'], false],
    ['a deflection off a defender is the shooter’s goal', 'LW! C! rd', 'C', ['LW'], false],
    ['a defender’s stroke is an own goal, credited to the last attacker', 'RW! ld!', 'RW', [], true],
  ])('%s', (_name, touches, slot, assists, ownGoal) => {
    expect(sheetOf(touches).goal).toMatchObject({ slot, assists, ownGoal });
  });

  test('the first touch wins the face-off, a skater’s stop is a block, and a goalie’s is a save', () => {
    expect(sheetOf('c! C! >rd RW! >g').plays).toMatchObject([
      { kind: 'faceOffWon', side: 'away' },
      { kind: 'block', side: 'away', slot: 'RD' },
      { kind: 'save', side: 'home', slot: 'RW' },
    ]);
  });
});
