import { describe, expect, test } from 'vitest';
import { translator } from '../../../../core/text/translate.ts';
import { insertTypedMatch } from '../../../../db/matches.ts';
import { insertPlayer, rosterOf, setRetired } from '../../../../db/players.ts';
import { jsonOf } from '../../../../electron/files/export/json.ts';
import { withdraw } from '../../../../electron/services/desk/entrants.ts';
import { enterResult } from '../../../../electron/services/desk/results.ts';
import { createTournament, tournamentView } from '../../../../electron/services/desk/tournaments.ts';
import { paperTable, tablesFor } from '../../../../electron/services/export/tables.ts';
import { freshDb } from '../../../support/store.ts';

const [CAN, RUS, USA] = [1, 2, 3];
const en = translator('en');
const rowsOf = (db, query) => JSON.parse(jsonOf(tablesFor(db, en, query)[0]));

/** Canada 4, Russia 3 after a shoot-out, with some of the scorers known; two games to come. */
function evening(db = freshDb(), name = 'Evening') {
  const entrants = [{ teamId: CAN, person: 'Anna' }, { teamId: RUS }, { team: 'Red Wings' }];
  const tournamentId = createTournament(db, { name, entrants, rules: { playoff: 0 } });
  const game = tournamentView(db, tournamentId).fixtures.find(({ home, away }) => home.team.id + away.team.id === 3);
  const idOf = (teamId, name) => rosterOf(db, teamId).find((player) => player.name.includes(name)).id;
  const goals = [
    { side: 'home', scorerId: idOf(CAN, 'Crosby'), assistIds: [idOf(CAN, 'Weber')] },
    { side: 'home', scorerId: idOf(CAN, 'Price'), assistIds: [] },
    { side: 'home', scorerId: null, assistIds: [] },
    { side: 'away', scorerId: idOf(RUS, 'Malkin'), assistIds: [] },
    { side: 'away', scorerId: idOf(RUS, 'Malkin'), assistIds: [] },
  ];
  const result = { teams: { home: CAN, away: RUS }, score: { home: 4, away: 3 }, decided: 'shootout', goals };
  enterResult(db, { fixtureId: game.id, ...result, playedAt: '2014-02-15' });
  return { db, tournamentId };
}

function quickMatch(db) {
  const facts = { tournamentId: null, stage: null, decided: 'regulation', source: 'typed', playedAt: '2014-03-01' };
  const people = { home: 'Anna', away: null };
  insertTypedMatch(db, { ...facts, people, teams: { home: USA, away: CAN }, score: { home: 1, away: 0 } });
}

test('the standings name a team by its code, or by its name where it has none', () => {
  const { db, tournamentId } = evening();
  expect(rowsOf(db, { what: 'standings', tournamentId })).toMatchObject([
    { rank: 1, team: 'CAN', teamName: 'Canada', person: 'Anna', overtimeWins: 1, points: 2, tieBreak: null },
    { rank: 2, team: 'RUS', person: null, overtimeLosses: 1, goalDifference: -1, points: 1 },
    { rank: 3, team: 'Red Wings', played: 0, points: 0 },
  ]);
});

describe('the games', () => {
  test('have no score until they are played', () => {
    const { db, tournamentId } = evening();
    const games = rowsOf(db, { what: 'games', tournamentId });
    const unplayed = { stage: 'group', homeGoals: null, awayGoals: null, decided: null, date: null };
    expect(games.filter(({ decided }) => !decided)).toMatchObject([unplayed, unplayed]);
    expect(games.filter(({ decided }) => decided)).toMatchObject([
      { home: 'CAN', away: 'RUS', homeGoals: 4, awayGoals: 3, decided: 'shootout', date: '2014-02-15' },
    ]);
  });

  test('follow a withdrawal: annulled games are gone, and forfeits count 5-0', () => {
    const { db, tournamentId } = evening();
    withdraw(db, tournamentId, RUS, 'annulled');
    expect(rowsOf(db, { what: 'games', tournamentId })).toHaveLength(1);
    withdraw(db, tournamentId, RUS, 'forfeited');
    const forfeits = rowsOf(db, { what: 'games', tournamentId }).filter(({ source }) => source === 'forfeit');
    expect(forfeits.map((game) => ({ [game.home]: game.homeGoals, [game.away]: game.awayGoals }))).toEqual([
      { 'Red Wings': 5, RUS: 0 },
    ]);
  });

  test('of all history hold every tournament, oldest first, and the quick matches', () => {
    const { db } = evening(evening().db, 'Second');
    quickMatch(db);
    const names = (query) => rowsOf(db, { what: 'games', ...query }).map(({ tournament }) => tournament);
    expect(names({})).toEqual([...Array(3).fill('Evening'), ...Array(3).fill('Second'), null]);
    expect(names({ teamId: RUS })).toEqual(['Evening', 'Evening', 'Second', 'Second']);
    expect(names({ teamId: USA })).toEqual([null]);
  });
});

test("a team's goals show who was credited: skaters, the goalie, the team alone, or nobody", () => {
  const { db, tournamentId } = evening();
  quickMatch(db);
  const russia = {
    team: 'RUS',
    games: 1,
    goals: 3,
    skaterGoals: 2,
    goalieGoals: 0,
    teamOnlyGoals: 0,
    unlistedGoals: 1,
  };
  expect(rowsOf(db, { what: 'team-goals', tournamentId })).toEqual([
    { team: 'CAN', games: 1, goals: 4, skaterGoals: 1, goalieGoals: 1, teamOnlyGoals: 1, unlistedGoals: 1 },
    russia,
  ]);
  expect(rowsOf(db, { what: 'team-goals', teamId: RUS })).toEqual([russia]);
});

test("the skaters come with the screen's filter and order, and what a typed result lacks is unknown", () => {
  const { db, tournamentId } = evening();
  const skaters = (filter) => rowsOf(db, { what: 'skaters', filter: { tournamentId, ...filter } });
  const surnames = (filter) => skaters(filter).map(({ name }) => name.split(' ').at(-1));
  expect(skaters({})[0]).toMatchObject({ rank: 1, team: 'RUS', goals: 2, points: 2, shots: null });
  expect(surnames({})).toEqual(['Malkin', 'Crosby', 'Weber']);
  expect(surnames({ order: { by: 'points', reversed: true } })).toEqual(['Weber', 'Crosby', 'Malkin']);
  expect(surnames({ teamId: CAN, position: 'D' })).toEqual(['Weber']);
  expect(surnames({ search: 'CRÓS' })).toEqual(['Crosby']);
});

test("the list of matches comes with the screen's filter and order", () => {
  const { db } = evening();
  quickMatch(db);
  const days = (filter) => rowsOf(db, { what: 'matches', filter }).map(({ date }) => date);
  expect(days({ person: 'anna' })).toEqual(['2014-03-01', '2014-02-15']);
  expect(days({ oldestFirst: true })).toEqual(['2014-02-15', '2014-03-01']);
  expect(days({ scope: 'quick' })).toEqual(['2014-03-01']);
});

test('a roster has neither stand-ins nor the retired', () => {
  const { db, tournamentId } = evening();
  setRetired(db, rosterOf(db, CAN)[0].id, true);
  const teams = Object.groupBy(rowsOf(db, { what: 'roster', tournamentId }), ({ team }) => team);
  expect(Object.entries(teams).map(([team, players]) => `${team} ${players.length}`)).toEqual(['CAN 24', 'RUS 25']);
});

test("the workbook has a sheet for each table, in the reader's language", () => {
  const { db, tournamentId } = evening();
  const tables = tablesFor(db, translator('ru'), { what: 'everything', tournamentId });
  expect(tables.map(({ title }) => title).join()).toBe(
    'Таблица,Матчи,Полевые игроки,Вратари,Символическая сборная,Голы команд,Итоговые места,Комбинации',
  );
  expect(tables[0].rows[0].slice(0, 3)).toEqual([1, 'CAN', 'Канада']);
});

test('a table too long for paper is refused with its length', () => {
  const db = freshDb();
  const ratings = { speed: 50, shot: 50, control: 50, reflexes: 50 };
  const fields = { name: 'Extra', number: null, position: 'F', ratings };
  for (let count = 0; count < 5000; count++) insertPlayer(db, USA, fields);
  expect(paperTable(db, en, { what: 'roster', teamId: CAN }).title).toBe('Canada - Roster');
  expect(() => paperTable(db, en, { what: 'roster' })).toThrow('at most 5000 rows, and this table has 5150');
});
