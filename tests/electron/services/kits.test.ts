import { expect, test } from 'vitest';
import { matchMarks } from '../../../core/career/feats.ts';
import { FEATS, REWARDS } from '../../../core/career/kits.ts';
import { leastDifference } from '../../../core/teams/colour.ts';
import { revert } from '../../../db/changes.ts';
import { lockerKits, markCelebrated } from '../../../db/kits.ts';
import { teamById } from '../../../db/teams.ts';
import { deleteCareer, startSeason } from '../../../electron/services/career/careers.ts';
import { recordMatch } from '../../../electron/services/play/record-match.ts';
import { unlockedKits } from '../../../electron/services/teams/kits.ts';
import { squadOf } from '../../../electron/services/teams/squads.ts';
import { found, goal, playMatch, playSeason, recordOf, settleDueGames } from '../../support/career.ts';
import { freshDb } from '../../support/store.ts';

function quickSheet(db, { home = 'Ann', away = null, level = 'easy' } = {}) {
  const side = (teamId, person) => ({
    team: teamById(db, teamId),
    person,
    level,
    style: 'balanced',
    ...squadOf(db, teamId),
  });
  return {
    fixture: null,
    seed: 1,
    minutes: 1,
    needsWinner: false,
    equalFigures: true,
    home: side(1, home),
    away: side(2, away),
  };
}

/** `h` is a goal of home's, by each forward in turn, and `a` one of away's. */
const goals = (order) =>
  [...order].map((by, index) => goal(by === 'h' ? 'home' : 'away', { slot: ['C', 'LW', 'RW'][index % 3] }));
const feats = (db) => unlockedKits(db).map(({ feat }) => feat);
const progressOf = (db, feat) => lockerKits(db).find((kit) => kit.feat === feat).progress;
const SHEET = quickSheet(freshDb());
const SUBSTITUTION = { kind: 'substitution', seconds: 10, side: 'home', slot: 'C', playerId: SHEET.home.bench[2].id };
const home = (details) => goal('home', details);

test.each([
  ['a win', goals('hah'), { firstWin: 1, shutout: 0, rout: 1, century: 2 }],
  ['a draw', goals('ha'), { firstWin: 0, comeback: 0 }],
  ['a clean sheet', goals('h'), { shutout: 1 }],
  ['three goals by one player', [home(), home(), home()], { hatTrick: 3 }],
  ['three goals from one slot by two players', [home(), SUBSTITUTION, home(), home()], { hatTrick: 2 }],
  ['the opponent’s hat-trick', Array(3).fill(goal('away')), { hatTrick: 0, rout: 0 }],
  ['a win from three down', goals('haaaahhhh'), { comeback: 3 }],
  ['a draw from three down', goals('aaahhh'), { comeback: 0 }],
  ['a win after conceding three, never two behind', goals('ahahahh'), { comeback: 1 }],
  ['a one-timer off the right wing', [home({ assists: ['RW'], oneTimer: true })], { shovel: 1, centrifuge: 0 }],
  ['a one-timer off the left wing', [home({ assists: ['LW', 'RW'], oneTimer: true })], { shovel: 0, centrifuge: 1 }],
  ['a pass that the centre stopped first', [home({ assists: ['RW'] })], { shovel: 0 }],
  ['a shovel that a defender put in', [home({ assists: ['RW'], oneTimer: true, ownGoal: true })], { shovel: 0 }],
  ['goals from the defence', [home({ slot: 'LD' }), home({ slot: 'RD' }), home({ slot: null })], { blueLine: 2 }],
])('%s counts for what it is', (_name, plays, marks) => {
  expect(matchMarks(SHEET, recordOf(plays))).toMatchObject(marks);
});

test('overtime and the hard computer count only when beaten, and a person is no computer', () => {
  const db = freshDb();
  const marks = (people, order) =>
    matchMarks(quickSheet(db, { level: 'hard', ...people }), recordOf(goals(order), true));
  expect(marks({}, 'h')).toMatchObject({ suddenDeath: 1, giantKiller: 1 });
  expect(marks({}, 'a')).toMatchObject({ suddenDeath: 0, giantKiller: 0 });
  expect(marks({ away: 'Bo' }, 'a')).toMatchObject({ suddenDeath: 1, giantKiller: 0, veteran: 1 });
});

test('the computer earns nothing, whether it plays itself or beats a person', () => {
  const db = freshDb();
  recordMatch(db, quickSheet(db, { home: null }), recordOf(goals('hhhhhhh')));
  expect(lockerKits(db).filter(({ progress }) => progress > 0)).toEqual([]);
  recordMatch(db, quickSheet(db), recordOf(goals('aaaaaaa')));
  expect(feats(db)).toEqual([]);
});

test('goals add up over matches, a best stays the best, and undo takes back neither a kit nor progress', () => {
  const db = freshDb();
  recordMatch(db, quickSheet(db), recordOf(goals('hhhha')), '2026-01-01T10:00:00Z');
  recordMatch(db, quickSheet(db), recordOf(goals('hha')), '2026-01-02T10:00:00Z');
  const earned = lockerKits(db);
  expect([progressOf(db, 'century'), progressOf(db, 'rout')]).toEqual([6, 3]);
  expect(unlockedKits(db)).toMatchObject([{ feat: 'firstWin', unlockedAt: '2026-01-01T10:00:00Z' }]);
  for (const direction of ['undo', 'undo', 'redo']) {
    revert(db, direction);
    expect(lockerKits(db)).toEqual(earned);
  }
});

test('a kit is celebrated once, however often its feat is repeated', () => {
  const db = freshDb();
  markCelebrated(db, 'firstWin');
  recordMatch(db, quickSheet(db), recordOf(goals('hha')));
  expect(unlockedKits(db)).toMatchObject([{ celebrated: false }]);
  markCelebrated(db, 'firstWin');
  recordMatch(db, quickSheet(db), recordOf(goals('ahh')));
  expect(unlockedKits(db)).toMatchObject([{ celebrated: true }]);
});

test('promotion and the title bring their kits whoever plays the season’s last game, and outlast the career', () => {
  const db = freshDb();
  const id = found(db);
  playSeason(db, id, 0, 1);
  expect(feats(db)).toEqual([]);
  startSeason(db, id, 2, null);
  for (let round = 0; round < 5; round++) {
    settleDueGames(db, id);
    expect(feats(db)).not.toContain('promotion');
    playMatch(db, id, 2, 1);
  }
  expect(feats(db)).toEqual(['firstWin', 'promotion', 'perfectSeason']);
  for (const season of [3, 4]) {
    expect(feats(db)).not.toContain('title');
    startSeason(db, id, season, null);
    playSeason(db, id, 2, 1);
  }
  deleteCareer(db, id);
  expect(feats(db)).toContain('title');
});

test('there are at least twelve kits, and any two differ in pattern or plainly in colour', () => {
  expect(FEATS.length).toBeGreaterThanOrEqual(12);
  for (const [pattern, kits] of Map.groupBy(
    FEATS.map((feat) => REWARDS[feat].kit),
    (kit) => kit.pattern,
  ))
    for (const other of kits.slice(1)) expect(leastDifference(kits[0].base, other.base), pattern).toBeGreaterThan(0.3);
});
