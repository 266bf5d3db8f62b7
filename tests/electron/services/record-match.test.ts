import { expect, test } from 'vitest';
import { restingControls } from '../../../core/match/controls.ts';
import { createMatch } from '../../../core/match/match.ts';
import { setupOf } from '../../../core/teams/sheet.ts';
import { withPlayerAt } from '../../../core/teams/squad.ts';
import { squadsAfter } from '../../../core/teams/substitutions.ts';
import { revert } from '../../../db/changes.ts';
import { fixtureSheet } from '../../../electron/services/desk/fixture-sheet.ts';
import { enterResult } from '../../../electron/services/desk/results.ts';
import { createTournament, deleteTournament, startingEntries } from '../../../electron/services/desk/tournaments.ts';
import { interruptedMatch, keepMatchProgress } from '../../../electron/services/play/interrupted-match.ts';
import { recordMatch } from '../../../electron/services/play/record-match.ts';
import { createBench } from '../../../renderer/screens/match/bench.ts';
import { contentsOf, freshDb } from '../../support/store.ts';

const goal = {
  kind: 'goal',
  seconds: 12,
  side: 'home',
  slot: 'C',
  x: 200,
  y: 0,
  speed: 2000,
  assists: ['RW'],
  ownGoal: false,
  oneTimer: false,
  clip: Uint8Array.of(1, 0, 255, 128),
};
const soFar = { seconds: 13, overtime: false, plays: [goal] };
const finished = { ...soFar, seconds: 300 };
const matchesIn = (db) => db.prepare('SELECT count(*) FROM matches').pluck().get();

function cutOff() {
  const db = freshDb();
  const tournamentId = createTournament(db, { name: 'Cup', entrants: startingEntries(db) });
  const fixtureId = db.prepare('SELECT min(id) FROM fixtures').pluck().get();
  const sheet = fixtureSheet(db, fixtureId, 1);
  keepMatchProgress(db, { sheet, record: soFar });
  return { db, tournamentId, fixtureId, sheet };
}

test('a match that was cut off keeps its clock, scorers and goal clips', () => {
  const { db, sheet } = cutOff();
  expect(interruptedMatch(db)).toEqual({ sheet, record: soFar, resumable: true });
});

test('a game whose result was typed in meanwhile is neither resumed nor saved, until that is undone', () => {
  const { db, fixtureId, sheet } = cutOff();
  enterResult(db, { fixtureId, score: { home: 0, away: 4 }, decided: 'regulation' });
  const before = contentsOf(db);
  expect(interruptedMatch(db).resumable).toBe(false);
  expect(() => recordMatch(db, sheet, finished)).toThrow(/result/);
  expect(contentsOf(db)).toEqual(before);
  revert(db, 'undo');
  expect(interruptedMatch(db).resumable).toBe(true);
});

test('a game of a deleted tournament cannot be resumed', () => {
  const { db, tournamentId } = cutOff();
  deleteTournament(db, tournamentId);
  expect(interruptedMatch(db).resumable).toBe(false);
});

test('a game that is now of another length cannot be resumed', () => {
  const { db, sheet } = cutOff();
  keepMatchProgress(db, { sheet: { ...sheet, minutes: 2 }, record: soFar });
  expect(interruptedMatch(db).resumable).toBe(false);
});

test('a match with a player who has since been deleted says so', () => {
  const { db, sheet } = cutOff();
  const haunted = { ...sheet, fixture: null, home: { ...sheet.home, bench: [{ ...sheet.home.bench[0], id: 99_999 }] } };
  keepMatchProgress(db, { sheet: haunted, record: soFar });
  expect(interruptedMatch(db).resumable).toBe(false);
  expect(() => recordMatch(db, haunted, finished)).toThrow(/has since been deleted/);
});

test.each(['tournament', 'quick'])('a %s match that is sent twice is saved once, and never offered again', (kind) => {
  const { db, sheet: fixture } = cutOff();
  const sheet = kind === 'quick' ? { ...fixture, fixture: null } : fixture;
  expect(recordMatch(db, sheet, finished)).toBe(recordMatch(db, sheet, finished));
  expect(matchesIn(db)).toBe(1);
  revert(db, 'undo');
  expect(matchesIn(db)).toBe(0);
  expect(interruptedMatch(db)).toBeNull();
});

test('a save that fails half-way leaves nothing behind, and works when tried again', () => {
  const { db, sheet } = cutOff();
  const before = contentsOf(db);
  db.exec("CREATE TEMP TRIGGER jam BEFORE INSERT ON appearances BEGIN SELECT RAISE(ABORT, 'jammed'); END");
  expect(() => recordMatch(db, sheet, finished)).toThrow('jammed');
  expect(contentsOf(db)).toEqual(before);
  db.exec('DROP TRIGGER jam');
  recordMatch(db, sheet, finished);
  expect(matchesIn(db)).toBe(1);
});

test('a substitution asked for during play waits for the face-off, and the substitute gets the next goal', () => {
  const { db, sheet } = cutOff();
  const match = createMatch(setupOf(sheet));
  const bench = createBench(sheet, match);
  const playTill = (phase) => {
    while (match.view.phase !== phase) match.step(restingControls(), restingControls());
  };
  const substitute = sheet.home.bench[2];
  playTill('live');
  bench.want('home', withPlayerAt(sheet.home, 3, substitute));
  expect(bench.change()).toBe(false);
  playTill('faceOff');
  expect(bench.change()).toBe(true);

  const plays = [...match.record().plays, { ...goal, seconds: 200 }];
  const squads = squadsAfter(sheet, plays);
  expect(squads.home.bench).toContainEqual(sheet.home.lineUp.C);
  expect(setupOf(sheet, squads).ratings.home.C).toEqual(substitute.ratings);
  recordMatch(db, sheet, { ...finished, plays });
  expect(db.prepare('SELECT scorer_id FROM goals').pluck().all()).toEqual([substitute.id]);
});
