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
  const throwPuck = (x, y, vx = 0, vy = 0) => game.rink.table.placePuck({ x, y }, { x: vx, y: vy });
  return {
    game,
    match,
    view: match.view,
    until,
    drop: () => until(() => match.view.phase === 'live'),
    runTo: (seconds) => until(() => match.view.seconds >= seconds),
    toWhistle: () => until(() => match.view.phase !== 'live'),
    throwPuck,
    /** After this a goal is no longer straight from the face-off. */
    hitBoards() {
      throwPuck(0, 362.5, 0, 400);
      step();
    },
    /** Throws the puck gently at the back of a figure. */
    hit(side, slot) {
      const figure = game.rink.figure(side, slot);
      figure.place(figure.along, figure.angle);
      throwPuck(
        figure.x - 47 * Math.cos(figure.angle),
        figure.y - 47 * Math.sin(figure.angle),
        ...[Math.cos, Math.sin].map((part) => 200 * part(figure.angle)),
      );
      game.rink.toucher = null;
      figure.parked = true;
      until(() => game.rink.toucher === figure);
      figure.parked = false;
    },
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

test.each([
  ['straight from the centre who won the draw', [[1, 'home', 'C']], 0],
  [
    'off the goalie, from the centre who won the draw',
    [
      [1, 'home', 'C'],
      [3.1, 'away', 'G'],
    ],
    0,
  ],
  [
    'after both centres fought for the draw',
    [
      [1, 'away', 'C'],
      [2, 'home', 'C'],
    ],
    0,
  ],
  ['after the other centre had the puck for three seconds', [[3.1, 'away', 'C']], 1],
  [
    'after a team-mate has had the puck',
    [
      [1, 'home', 'RD'],
      [2, 'home', 'C'],
    ],
    1,
  ],
  ['after a defender has had the puck', [[1, 'away', 'LD']], 1],
])('a puck that goes in %s', (_name, touches, goals) => {
  const ref = officiate();
  ref.drop();
  for (const [seconds, side, slot] of touches) {
    ref.runTo(seconds);
    ref.hit(side, slot);
    ref.throwPuck(0, 0);
  }
  ref.runTo(3.5);
  ref.throwPuck(490, 0, 1500);
  ref.toWhistle();
  expect([ref.view.score.home, ref.calls()]).toEqual([goals, goals ? [] : ['goalFromFaceOff']]);
});

describe('passive play', () => {
  /** The figures take turns on the puck, a second each, until the whistle or for 25 seconds. */
  function keepAway(score, turns) {
    const ref = officiate();
    Object.assign(ref.game.referee.score, score);
    ref.drop();
    for (let second = 0; second < 25 && ref.view.phase === 'live'; second++) {
      const turn = turns[second % turns.length];
      if (turn === 'shot') ref.throwPuck(400, -70);
      else ref.hit(turn === turn.toUpperCase() ? 'home' : 'away', turn.toUpperCase());
      // Left to roll off a figure, it could reach an opponent.
      if (turn !== 'shot') ref.throwPuck(ref.view.puck.x, ref.view.puck.y);
      ref.until(() => ref.view.seconds >= second + 1 || ref.view.phase !== 'live');
    }
    return ref;
  }

  test.each([
    ['a leader who keeps the puck among the defenders', { home: 1 }, ['LD', 'RD'], 11],
    ['a level side that does so', {}, ['ld', 'rd'], 11],
    ['a leader who goes by the centre and back', { home: 1 }, ['LD', 'C', 'RD'], 13],
    ['a leader who keeps it between the wings', { home: 1 }, ['LW', 'RW'], 22],
  ])('%s is warned, and then loses it to a face-off', (_name, score, turns, seconds) => {
    const ref = keepAway(score, turns);
    expect(ref.calls()).toEqual(['passiveWarning', 'passivePlay']);
    expect(ref.plays('deadPuck')).toEqual([
      { kind: 'deadPuck', reason: 'passive', seconds: expect.closeTo(seconds, 0) },
    ]);
  });

  test.each([
    ['a side that is behind', { away: 1 }, ['LD', 'RD']],
    ['a leader who shoots now and then', { home: 1 }, ['LD', 'RD', 'LD', 'RD', 'C', 'shot']],
    ['a leader whose opponent gets to the puck', { home: 1 }, ['LD', 'RD', 'LD', 'RD', 'lw']],
  ])('is not called on %s', (_name, score, turns) => {
    expect(keepAway(score, turns).calls()).toEqual([]);
  });
});

test('a goal needs the whole puck over the line, and with no touch it goes to the team alone', () => {
  const ref = officiate();
  ref.drop();
  ref.runTo(3);
  ref.hitBoards();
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
  ref.hitBoards();
  ref.throwPuck(-470, 0, -1500);
  ref.toWhistle();
  expect(ref.view).toMatchObject({ phase: 'over', score: { home: 0, away: 1 } });
});

test('after a goal in the last two seconds, the puck stays in the net until the buzzer', () => {
  const ref = officiate();
  ref.drop();
  keepAliveTo(ref, 58.2);
  ref.hitBoards();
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
  ['has none for one that was going wide', 600, 1400, 0],
])('a goalie who is hit %s', (_name, vx, vy, saves) => {
  const ref = officiate();
  ref.drop();
  ref.runTo(3);
  ref.hitBoards();
  const goalie = ref.view.figures[6];
  ref.throwPuck(goalie.x - vx / 16, goalie.y - vy / 16, vx, vy);
  ref.runTo(3.1);
  expect(ref.game.rink.toucher.slot).toBe('G');
  ref.runTo(3.5);
  expect(ref.plays('save')).toHaveLength(saves);
});

describe('the score sheet', () => {
  const { rink } = officiate().game;

  /** Capitals are home's, small letters away's. `!` marks a stroke, and `>` a puck that was going into away's goal. */
  function sheetOf(touches, leftAt = { x: 0, y: 0 }) {
    const plays = [];
    const scorer = new Scorer(new Puck().set(leftAt.x, leftAt.y, 0, 0), (play) => plays.push(play));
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

  test('a puck that is pinched against the goalie is no string of saves', () => {
    expect(sheetOf('C! >g C! >g C! >g', { x: 298, y: 0 }).plays).toMatchObject([{ kind: 'faceOffWon' }]);
  });
});
