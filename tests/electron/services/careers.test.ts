import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clubsPlace, clubsSide, dueGames, isOver, nextMatch } from '../../../core/career/season.ts';
import { stakesOf } from '../../../core/career/stakes.ts';
import { opponentOf, SIDES } from '../../../core/match/sides.ts';
import { idsOf, membersOf, overall, withPlayerAt } from '../../../core/teams/squad.ts';
import { undoState } from '../../../db/changes.ts';
import { openDatabase } from '../../../db/open.ts';
import { playerById } from '../../../db/players.ts';
import { tournamentNames } from '../../../db/tournaments.ts';
import { playDueGames } from '../../../electron/services/career/career-league.ts';
import { careerSheet } from '../../../electron/services/career/career-matches.ts';
import {
  careerHistory,
  careerSummaries,
  careerView,
  leagueSquad,
  seasonOf,
} from '../../../electron/services/career/career-view.ts';
import { deleteCareer, setCareerSquad, startSeason } from '../../../electron/services/career/careers.ts';
import { skaterTable } from '../../../electron/services/history/leaders.ts';
import { recordMatch } from '../../../electron/services/play/record-match.ts';
import { found, goal, playMatch, playSeason, recordOf, settleDueGames } from '../../support/career.ts';
import { contentsOf, freshDb, scratchFolder } from '../../support/store.ts';

const energies = (db, id) => membersOf(careerView(db, id).squad).map(({ energy }) => energy);
const scoresOf = ({ divisions }) =>
  Object.values(divisions).flatMap(({ fixtures }) => fixtures.map(({ result }) => result?.score));

test('a new club starts in the third of three divisions of six, with the nations on top even if the user deleted his', () => {
  const db = freshDb();
  db.exec('DELETE FROM teams');
  const season = seasonOf(db, found(db));
  expect(clubsPlace(season)).toMatchObject({ division: 3, row: { entrant: { team: { name: 'Kitchen Kings' } } } });
  const divisions = Object.values(season.divisions);
  expect(divisions.map(({ fixtures }) => fixtures.length)).toEqual([15, 15, 15]);
  expect(divisions.map(({ entrants }) => entrants.map(({ level }) => level))).toEqual(
    ['hard', 'medium', 'easy'].map((level) => Array(6).fill(level)),
  );
  expect(divisions[0].entrants.map(({ team }) => team.nation)).toEqual(['CAN', 'RUS', 'USA', 'SWE', 'FIN', 'CZE']);
});

test('a club may not take a national team’s name', () => {
  const db = freshDb();
  expect(() => found(db, { club: { name: 'канада' } })).toThrow('канада is a national team');
  expect(careerSummaries(db)).toEqual([]);
});

test('a career touches no other career, team or tournament, stays out of undo, and leaves nothing when deleted', () => {
  const db = freshDb();
  const kept = found(db, { seed: 1 });
  playMatch(db, kept, 1, 0);
  const rows = () => ({ ...contentsOf(db), unlocked_kits: [], settings: [] });
  const before = rows();
  const other = found(db, { seed: 2 });
  setCareerSquad(db, other, idsOf(careerView(db, other).squad));
  playSeason(db, other, 2, 0);
  startSeason(db, other, 2, { prospect: 'specialist', replacesId: careerView(db, other).squad.lineUp.C.id });
  expect([tournamentNames(db), skaterTable(db, {}), undoState(db).undo]).toEqual([[], [], null]);
  deleteCareer(db, other);
  expect(rows()).toEqual(before);
  expect(() => careerView(db, other)).toThrow('no longer exists');
});

test('those who play tire and grow, and take their tiredness to the next match', () => {
  const db = freshDb();
  const id = found(db);
  const fresh = careerView(db, id).squad;
  playMatch(db, id, 0, 0);
  playMatch(db, id, 0, 0);
  const { squad } = careerView(db, id);
  expect(energies(db, id)).toEqual([50, 50, 50, 50, 50, 50, 100, 100, 100]);
  expect(overall(squad.lineUp.LD) - overall(fresh.lineUp.LD)).toBeCloseTo(3.6);
  expect(squad.lineUp.LD.growth).toBeCloseTo(3.6);
  expect(squad.bench).toEqual(fresh.bench);
  const sheet = careerSheet(db, id);
  expect(sheet.equalFigures).toBe(false);
  expect(sheet[clubsSide(sheet)].lineUp.LD.ratings.speed).toBeCloseTo(squad.lineUp.LD.ratings.speed - 10);
  setCareerSquad(db, id, idsOf(withPlayerAt(squad, 0, squad.bench[0])));
  playMatch(db, id, 0, 0);
  expect(energies(db, id)).toEqual([75, 25, 25, 25, 25, 25, 100, 100, 100]);
});

test('a substitute tires and grows for his own time on the table, and a match sent twice counts once', () => {
  const db = freshDb();
  const id = found(db);
  const before = careerView(db, id).squad;
  const sheet = careerSheet(db, id);
  const side = clubsSide(sheet);
  const change = { kind: 'substitution', seconds: 6, side, slot: 'C', playerId: before.bench[2].id };
  for (const _ of [1, 2]) recordMatch(db, sheet, recordOf([change, goal(side)]));
  const { lineUp, bench } = careerView(db, id).squad;
  expect([lineUp.C.energy, bench[2].energy]).toEqual([100, 84]);
  expect(lineUp.C.ratings.shot - before.lineUp.C.ratings.shot).toBeCloseTo(0.18);
  expect(bench[2].ratings.shot - before.bench[2].ratings.shot).toBeCloseTo(1.62 + 0.4);
});

test('the club’s matches wait for no other game, and the next season waits for all', () => {
  const db = freshDb();
  const id = found(db);
  for (let round = 0; round < 5; round++) playMatch(db, id, 1, 0);
  expect(dueGames(seasonOf(db, id))).toHaveLength(40);
  expect(() => careerSheet(db, id)).toThrow('has played all its matches');
  expect(() => startSeason(db, id, 2, null)).toThrow('when every game');
  expect(careerHistory(db, id)).toEqual([]);
});

test('a prospect takes a member’s place, who stays in the history, and everyone is rested', () => {
  const db = freshDb();
  const id = found(db);
  playSeason(db, id, 2, 1);
  const { squad, prospects, season } = careerView(db, id);
  const before = contentsOf(db);
  const signFor = (member) => startSeason(db, id, 2, { prospect: 'specialist', replacesId: member.id });
  expect(() => signFor(squad.lineUp.G)).toThrow('A goalie can only replace a goalie');
  expect(() => signFor(playerById(db, 1))).toThrow('not one of your nine');
  expect(contentsOf(db)).toEqual(before);
  signFor(squad.lineUp.C);
  expect(() => startSeason(db, id, 2, null)).toThrow('already started');
  const { kind: _kind, ...signed } = prospects[2];
  expect(careerView(db, id).squad.lineUp.C).toMatchObject(signed);
  expect(energies(db, id)).toEqual(Array(9).fill(100));
  const [best] = skaterTable(db, { tournamentId: clubsPlace(season).table.id });
  expect(best).toMatchObject({ name: squad.lineUp.C.name, goals: 10 });
});

test.each([
  ['four wins', 0, { prize: 'promotion', mark: 'qualified' }],
  ['four defeats', 2, { prize: 'survival', mark: null, need: { games: 1 } }],
])('after %s among rivals who draw, the club knows what its last match is for', (_name, conceded, stakes) => {
  const db = freshDb();
  const id = found(db);
  playSeason(db, id, 1, 0);
  startSeason(db, id, 2, null);
  expect(stakesOf(seasonOf(db, id))).toBeNull();
  for (let round = 0; round < 4; round++) playMatch(db, id, 1, conceded);
  // The last opponent loses every other game, so it is the one club that can still be overtaken.
  const last = nextMatch(seasonOf(db, id));
  const loserId = last[opponentOf(clubsSide(last))].team.id;
  const winners = (sheet) => SIDES.filter((side) => sheet[opponentOf(side)].team.id === loserId);
  settleDueGames(db, id, (sheet) => recordOf(winners(sheet).map((side) => goal(side))));
  expect(stakesOf(seasonOf(db, id))).toMatchObject(stakes);
});

test('three perfect seasons win the title, and a lost one goes down again', () => {
  const db = freshDb();
  const id = found(db);
  for (const [index, conceded] of [0, 0, 0, 2].entries()) {
    playSeason(db, id, 1, conceded);
    startSeason(db, id, index + 2, null);
  }
  expect(careerHistory(db, id).map(({ fate }) => fate)).toEqual(['promoted', 'promoted', 'champion', 'relegated']);
  expect(careerSummaries(db)).toMatchObject([{ season: 5, division: 2, titles: 1 }]);
});

test('the league plays up to the club’s round on the real table, and after a restart goes on to the same results', async () => {
  const steady = freshDb();
  const id = found(steady);
  await Promise.all([playDueGames(steady, id), playDueGames(steady, id)]);
  expect(scoresOf(seasonOf(steady, id)).filter(Boolean)).toHaveLength(8);

  const file = join(scratchFolder(), 'career.db');
  const first = openDatabase(file);
  const cutOff = playDueGames(first, found(first));
  while (dueGames(seasonOf(first, id)).length > 7) await new Promise(setImmediate);
  first.close();
  await cutOff;
  const second = openDatabase(file);
  expect(dueGames(seasonOf(second, id))).toHaveLength(7);
  await playDueGames(second, id);
  expect(scoresOf(seasonOf(second, id))).toEqual(scoresOf(seasonOf(steady, id)));
  expect(isOver(seasonOf(second, id))).toBe(false);
});

test('deleting a career while its league plays is no fault', async () => {
  const db = freshDb();
  const before = contentsOf(db);
  const id = found(db);
  const playing = playDueGames(db, id);
  while (dueGames(seasonOf(db, id)).length > 7) await new Promise(setImmediate);
  deleteCareer(db, id);
  await playing;
  expect(contentsOf(db)).toEqual(before);
});

test("a rival's players tire with the club's, and between seasons it may sign a better one", () => {
  const db = freshDb();
  const careerId = found(db);
  const sheet = careerSheet(db, careerId);
  const rivalId = sheet[opponentOf(clubsSide(sheet))].team.id;
  const rivals = () => membersOf(leagueSquad(db, rivalId));
  const rested = Math.min(...rivals().map(({ energy }) => energy));
  playMatch(db, careerId, 1, 0);
  expect(Math.min(...rivals().map(({ energy }) => energy))).toBeLessThan(rested);

  for (let round = 1; round < 5; round++) playMatch(db, careerId, 1, 0);
  settleDueGames(db, careerId);
  const retired = () => db.prepare('SELECT count(*) FROM players WHERE retired').pluck().get();
  expect(retired()).toBe(0);
  startSeason(db, careerId, 2, null);
  expect(retired()).toBeGreaterThan(0);
  expect(rivals().map(({ energy }) => energy)).toEqual(Array(9).fill(rested));
});
