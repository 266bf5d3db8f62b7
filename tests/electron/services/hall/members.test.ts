import { expect, test } from 'vitest';
import { revert } from '../../../../db/changes.ts';
import { listTeams } from '../../../../db/teams.ts';
import { fixtureSheet } from '../../../../electron/services/desk/fixture-sheet.ts';
import { createTournament } from '../../../../electron/services/desk/tournaments.ts';
import { lastEvening, peopleStars, seedPeople } from '../../../../electron/services/hall/evenings.ts';
import {
  editMember,
  makePeople,
  memberCalled,
  mergeMembers,
  ratedMembers,
} from '../../../../electron/services/hall/members.ts';
import { deskOf } from '../../../support/desk.ts';
import { eveningOf, groupsAndPlayoff } from '../../../support/hall.ts';
import { contentsOf } from '../../../support/store.ts';

const gamesByName = (db) => Object.fromEntries(ratedMembers(db).map(({ team, games }) => [team.name, games]));
const idOf = (db, name) => memberCalled(db, name).team.id;

test('people get no stand-ins, no game on the ice and no place among the teams', () => {
  const { db, view } = eveningOf(['Sweden', 'Bo']);
  const teamId = idOf(db, 'Sweden');
  expect(listTeams(db)).toHaveLength(6);
  expect(db.prepare('SELECT count(*) FROM players WHERE team_id = ?').pluck().get(teamId)).toBe(0);
  expect(() => fixtureSheet(db, view().next[0].id, 1)).toThrow('is played at real tables');
  expect(() => createTournament(db, { name: 'Ice', entrants: [{ teamId }, { team: 'FIN' }] })).toThrow(
    'no team to put on the ice',
  );
});

test('two who share a name are two people, on the next evening too', () => {
  const first = eveningOf(['Anna', 'Anna', 'Bo']);
  first.playAll();
  eveningOf(['anna (2)', 'Bo'], { db: first.db, name: 'Second' }).playAll();
  expect(gamesByName(first.db)).toEqual({ Anna: 2, 'Anna (2)': 3, Bo: 3 });
});

test('a new name and a merge take all history along, and undo parts it again', () => {
  const { db, playAll, view } = eveningOf(['Jon', 'Bo']);
  playAll();
  eveningOf(['John', 'Bo'], { db, name: 'Second' }).playAll();
  const before = contentsOf(db);
  mergeMembers(db, idOf(db, 'Jon'), idOf(db, 'John'));
  editMember(db, idOf(db, 'John'), { name: 'Johan', club: null, ranking: null });
  expect(gamesByName(db)).toEqual({ Johan: 2, Bo: 2 });
  expect(view().podium.gold).toMatchObject({ person: 'Johan', team: { name: 'Johan' } });
  expect(() => mergeMembers(db, idOf(db, 'Bo'), idOf(db, 'Johan'))).toThrow('both entered Evening');
  revert(db, 'undo');
  revert(db, 'undo');
  expect(contentsOf(db)).toEqual(before);
});

test('entrants that were people are rated, and leave the list of teams', () => {
  const { db, id, favouritesWin, table } = deskOf('ABC');
  favouritesWin('group');
  const [before, standings] = [contentsOf(db), table()];
  makePeople(db, id);
  expect(gamesByName(db)).toEqual({ A: 2, B: 2, C: 2 });
  expect([listTeams(db).length, table()]).toEqual([6, standings]);
  revert(db, 'undo');
  expect(contentsOf(db)).toEqual(before);
});

test('people are seeded by Elo or by a ranking, and the last evening can be had again', () => {
  const { db, playAll } = eveningOf(['A', 'B', 'C', 'D'], { tables: 1, plan: groupsAndPlayoff(2, 1) });
  playAll();
  const people = [{ name: 'D', ranking: 7 }, { name: 'New' }, { name: 'A', ranking: 90 }];
  const seeded = (by) => seedPeople(db, people, by).map(({ name }) => name);
  expect([seeded('elo'), seeded('ranking')]).toEqual([
    ['A', 'New', 'D'],
    ['D', 'A', 'New'],
  ]);
  expect(lastEvening(db)).toMatchObject({ tables: 1, people: { length: 4 }, plan: { phases: [{ groups: 2 }, {}] } });
});

test('the stars are what the scores tell', () => {
  const { db, playAll } = eveningOf(['A', 'B', 'C']);
  playAll();
  const { view, type } = eveningOf(['A', 'B', 'C'], { db, name: 'Second' });
  const goals = { AB: 1, BA: 0, AC: 0, CA: 1, BC: 5, CB: 6 };
  for (const game of view().next)
    type(game, goals[game.home.person + game.away.person], goals[game.away.person + game.home.person]);
  const { awards } = peopleStars(db, view().fixtures);
  expect(
    Object.fromEntries(
      awards.map(({ award, winners }) => [award, winners.map(({ entrant }) => entrant.person).join()]),
    ),
  ).toEqual({
    mostGoals: 'C',
    bestDefence: 'A',
    longestRun: 'C',
    biggestUpset: 'C',
    eloGained: 'C',
  });
});
