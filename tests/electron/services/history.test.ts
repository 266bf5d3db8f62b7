import { beforeEach, describe, expect, test, vi } from 'vitest';
import { dayOf } from '../../../core/stats/match-row.ts';
import { revert } from '../../../db/changes.ts';
import { historyChoices, listMatches } from '../../../db/match-list.ts';
import { insertPlayedMatch, insertTypedMatch, setMatchStatus } from '../../../db/matches.ts';
import { insertTeam, teamById } from '../../../db/teams.ts';
import { fixtureSheet, recordFixture } from '../../../electron/services/desk/fixture-sheet.ts';
import { enterResult } from '../../../electron/services/desk/results.ts';
import { createTournament, deleteTournament, tournamentView } from '../../../electron/services/desk/tournaments.ts';
import { honoursList } from '../../../electron/services/history/honours.ts';
import { goalieTable, playerTables, skaterTable } from '../../../electron/services/history/leaders.ts';
import { goalReplay, matchPage } from '../../../electron/services/history/match-page.ts';
import { gameLog, playerGoals, playerPage } from '../../../electron/services/history/player-page.ts';
import { prizesOf } from '../../../electron/services/history/prizes.ts';
import { allTimeRecords } from '../../../electron/services/history/records.ts';
import { personPage, ratedPeople, teamPage, teamRecords } from '../../../electron/services/history/win-loss.ts';
import { editPlayer, retirePlayer, transferPlayer } from '../../../electron/services/teams/rosters.ts';
import { comesOn, goal, quickSheet, recordOf, save } from '../../support/plays.ts';
import { contentsOf, freshDb } from '../../support/store.ts';

const DAY = '2026-03-01';
let db: ReturnType<typeof freshDb>;
let sheet: ReturnType<typeof quickSheet>;
beforeEach(() => {
  db = freshDb();
  sheet = quickSheet(db);
});

const play = (plays, using = sheet, playedAt = DAY) => insertPlayedMatch(db, using, recordOf(plays), playedAt);
const rowOf = (player, filter = {}) => skaterTable(db, filter).find(({ playerId }) => playerId === player.id);
const by = (scorer, ...assists) => ({ side: 'home', scorerId: scorer.id, assistIds: assists.map(({ id }) => id) });

function type(home, away, more = {}) {
  const facts = { tournamentId: null, stage: null, teams: { home: 1, away: 2 }, people: { home: 'Anna', away: 'Bo' } };
  return insertTypedMatch(db, {
    ...facts,
    score: { home, away },
    decided: 'regulation',
    source: 'typed',
    playedAt: DAY,
    ...more,
  });
}

describe('a typed result', () => {
  test('without scorers counts for teams and people, and leaves every player as he was', () => {
    play([goal('home', 'C'), save('away', 'C')]);
    const before = playerTables(db, {});
    type(0, 9);
    expect(playerTables(db, {})).toEqual(before);
    expect(teamPage(db, 1).record).toMatchObject({ games: 2, wins: 1, losses: 1, goalsFor: 1, goalsAgainst: 9 });
    expect(personPage(db, 'Bo').record).toMatchObject({ games: 1, wins: 1 });
  });

  test('with scorers adds their points, and stays out of their averages', () => {
    const { C, LW } = sheet.home.lineUp;
    play([goal('home', 'C'), save('home', 'C')]);
    type(3, 0, { goals: [by(C, LW), by(C), by(C)] });
    expect(rowOf(C)).toMatchObject({
      games: 2,
      goals: 4,
      hatTricks: 1,
      gameWinningGoals: 2,
      shots: 2,
      shootingPercentage: 0.5,
      pointsPerGame: 1,
    });
    expect(rowOf(LW)).toMatchObject({ assists: 1, pointsPerGame: 0 });
  });

  test('with only some scorers leaves shots, saves and the winning goal unknown', () => {
    const { C, G } = sheet.home.lineUp;
    type(3, 0, { goals: [by(C, G)] });
    expect(skaterTable(db, {})).toMatchObject([
      { goals: 1, shots: null, blocks: null, gameWinningGoals: null, pointsPerGame: null, hardestShot: null },
    ]);
    expect(goalieTable(db, {})).toMatchObject([
      { assists: 1, saves: null, shutouts: null, goalsAgainstAverage: null, rank: null },
    ]);
  });

  test('credits nobody with a shoot-out goal or a forfeit', () => {
    const { C } = sheet.home.lineUp;
    expect(() => type(2, 1, { decided: 'shootout', goals: [by(C), by(C)] })).toThrow('Too many goals');
    type(2, 1, { decided: 'shootout', goals: [by(C)] });
    type(5, 0, { source: 'forfeit', goals: [by(C)] });
    expect(rowOf(C)).toMatchObject({ games: 1, goals: 1, gameWinningGoals: 0 });
  });

  test('is refused where a scorer assists himself or scores for both teams', () => {
    const { C } = sheet.home.lineUp;
    expect(() => type(1, 0, { goals: [by(C, C)] })).toThrow(`${C.name} is named twice`);
    expect(() => type(2, 1, { goals: [by(C), { ...by(C), side: 'away' }] })).toThrow('both teams');
    expect(listMatches(db, {})).toEqual([]);
  });
});

test('renumbering, a transfer and retirement change nothing that was played', () => {
  const { C, LW } = sheet.home.lineUp;
  const matchId = play([goal('home', 'C', 'LW')]);
  const history = () => [
    playerTables(db, {}),
    matchPage(db, matchId),
    goalReplay(db, { matchId, ordinal: 0 }),
    gameLog(db, C.id, 'skater'),
    playerPage(db, C.id).asSkater,
  ];
  const before = history();
  editPlayer(db, { ...C, number: 98, position: 'D' });
  transferPlayer(db, C.id, 3);
  retirePlayer(db, LW.id, true);
  expect(history()).toEqual(before);
  expect(playerPage(db, C.id)).toMatchObject({ team: { code: 'USA' }, player: { number: 98 } });
});

test('a transferred player has one all-time row, and each team keeps his goals for it', () => {
  const { C } = sheet.home.lineUp;
  play([goal('home', 'C')]);
  const later = quickSheet(db, { teams: [3, 2] });
  later.home.lineUp.C = C;
  play([goal('home', 'C'), goal('home', 'C')], later);
  expect(rowOf(C)).toMatchObject({ goals: 3, team: { code: 'USA' } });
  expect(rowOf(C, { teamId: 1 })).toMatchObject({ goals: 1, team: { code: 'CAN' } });
});

test('a replay shows the numbers of those who were on the ice for that goal', () => {
  const spare = sheet.home.bench.at(-1);
  const matchId = play([
    goal('home', 'C'),
    comesOn('home', 'C', spare, 50),
    { ...goal('home', 'C'), clip: Uint8Array.of(7) },
  ]);
  const [first, second] = [0, 1].map((ordinal) => goalReplay(db, { matchId, ordinal }));
  expect([first.numbers.home.C, second.numbers.home.C]).toEqual([sheet.home.lineUp.C.number, spare.number]);
  expect([...second.clip]).toEqual([7]);
  expect(playerGoals(db, spare.id)).toMatchObject([{ matchId, ordinal: 1, seconds: 51 }]);
});

test.each([
  [180, 1],
  [181, null],
])('a goalie who comes on after %i of 300 seconds has the rank %s', (seconds, rank) => {
  const spare = sheet.home.bench.find(({ position }) => position === 'G');
  play([comesOn('home', 'G', spare, seconds), save('away', 'C')]);
  expect(goalieTable(db, {}).find(({ playerId }) => playerId === spare.id).rank).toBe(rank);
});

test.each(['annulled', 'setAside'])('a game that is %s stays in the list and counts nowhere', async (status) => {
  setMatchStatus(db, play([goal('home', 'C')], quickSheet(db, { people: ['Anna', 'Bo'] })), status);
  const { id } = sheet.home.lineUp.C;
  expect(listMatches(db, {})).toMatchObject([{ status }]);
  const counted = [
    skaterTable(db, {}),
    goalieTable(db, {}),
    teamRecords(db, {}),
    ratedPeople(db),
    playerGoals(db, id),
    gameLog(db, id, 'skater'),
    playerPage(db, id).totals,
  ];
  expect([...counted, ...Object.values(await allTimeRecords(db, {}))].flat()).toEqual([]);
});

test("a career's copy of Canada stays out of the all-time tables until it is asked for", () => {
  const careerId = db
    .prepare("INSERT INTO careers (seed, language, played_at) VALUES (1, 'en', ?)")
    .run(DAY).lastInsertRowid;
  const clubs = [1, 2].map((id) => insertTeam(db, teamById(db, id), careerId).id);
  play([goal('home', 'C')], quickSheet(db, { teams: clubs }));
  play([goal('away', 'C')]);
  const teamsIn = (filter) => teamRecords(db, filter).map(({ team }) => team.id);
  expect([teamsIn({}), teamsIn({ scope: 'careers' }), teamsIn({ scope: 'tournaments', teamId: 1 })]).toEqual([
    [1, 2],
    clubs,
    [],
  ]);
  expect([skaterTable(db, {}).length, skaterTable(db, { scope: 'all' }).length]).toEqual([10, 20]);
  expect(teamPage(db, clubs[0]).record.wins).toBe(1);
});

test('a person is one name in any letter case, shown as last typed', () => {
  type(1, 0, { people: { home: 'дима', away: 'Bo' }, playedAt: '2026-03-01' });
  type(1, 2, { people: { home: 'BO', away: 'Дима' }, decided: 'overtime', playedAt: '2026-03-02' });
  type(3, 0, { people: { home: null, away: 'Дима' }, playedAt: '2026-03-03' });
  expect(historyChoices(db, {}).people).toEqual(['BO', 'Дима']);
  expect(listMatches(db, { person: 'ДИМА' })).toHaveLength(3);
  expect(personPage(db, 'ДИМА')).toMatchObject({
    person: 'Дима',
    opponents: [
      { person: 'BO', wins: 1, overtimeWins: 1, goalsFor: 3, goalsAgainst: 1 },
      { person: null, losses: 1 },
    ],
  });
  expect(ratedPeople(db)).toMatchObject([
    { games: 3, elo: 1523 },
    { games: 2, elo: 1477 },
  ]);
});

test("a person's page counts the combinations of their own side, and a player's page his own", () => {
  const named = (side, slot, combination) => ({ ...goal(side, slot), combination });
  const annaAway = quickSheet(db, { people: ['Bo', 'anna'] });
  play([named('home', 'C', 'shovel'), named('away', 'C', 'maltzev')], quickSheet(db, { people: ['Anna', 'Bo'] }));
  play([named('away', 'C', 'shovel'), named('away', 'LW', 'maltzev'), goal('away', 'C')], annaAway);
  setMatchStatus(db, play([named('away', 'C', 'maltzev')], annaAway), 'annulled');
  expect(personPage(db, 'ANNA').combinations).toEqual([
    { combination: 'shovel', goals: 2 },
    { combination: 'maltzev', goals: 1 },
  ]);
  const { playerId } = skaterTable(db, { teamId: 1 }).find(({ goals }) => goals > 0);
  expect(playerPage(db, playerId).combinations).toEqual([{ combination: 'shovel', goals: 1 }]);
});

test('a game late in the evening belongs to the day on the wall calendar', () => {
  vi.stubEnv('TZ', 'America/Toronto');
  const evening = '2026-03-02T02:30:00.000Z';
  const ids = [evening, DAY, '2026-03-02'].map((playedAt) => type(1, 0, { playedAt }));
  expect([dayOf(evening), dayOf(DAY)]).toEqual([DAY, DAY]);
  expect(listMatches(db, { from: DAY, to: DAY }).map(({ id }) => id)).toEqual(ids.slice(0, 2));
  vi.unstubAllEnvs();
});

test('records go to the best amount, then the earliest, and never to a forfeit', async () => {
  const first = play([goal('home', 'C', 'LW'), goal('home', 'C', 'LW'), save('away', 'RW', 2500)], sheet, '2026-03-01');
  type(0, 5, { source: 'forfeit', playedAt: '2026-03-02' });
  const second = type(4, 2, { playedAt: '2026-03-03' });
  type(0, 1, { playedAt: '2026-03-04' });
  type(1, 0, { playedAt: '2026-03-05' });
  const records = await allTimeRecords(db, {});
  const numbers = (record) => records[record].map(({ amount }) => amount);
  expect(records.biggestWin.slice(0, 2).map(({ match }) => match.id)).toEqual([first, second]);
  expect([numbers('mostGoalsInGame'), numbers('winningStreak'), numbers('fastestGoal'), numbers('points')]).toEqual([
    [6, 2, 1],
    [2, 1, 1],
    [1, 2],
    [2, 2],
  ]);
  expect(records.hardestShot[0]).toMatchObject({
    amount: 5.4,
    team: { code: 'RUS' },
    player: { name: sheet.away.lineUp.RW.name },
  });
});

test('a record stands however many matches follow it, and an annulled one sets no mark for the rest', () => {
  const scorer = sheet.home.lineUp.C;
  const scoring = (goals) => type(goals, 0, { goals: Array(goals).fill(by(scorer)) });
  const oldest = [scoring(2), scoring(5), scoring(2)];
  for (let match = 0; match < 210; match++) scoring(2);
  for (const goals of [7, 8, 9]) setMatchStatus(db, scoring(goals), 'annulled');
  expect(allTimeRecords(db, {}).goals.map(({ match }) => match.id)).toEqual([oldest[1], oldest[0], oldest[2]]);
});

test('a corrected result changes honours, ratings and every page at once, and undo brings them back', async () => {
  const entrants = [
    { teamId: 1, person: 'Anna' },
    { teamId: 2, person: 'Bo' },
  ];
  const tournamentId = createTournament(db, { name: 'Duel', entrants, rules: { playoff: 0 } });
  const [fixture] = tournamentView(db, tournamentId).next;
  const played = fixtureSheet(db, fixture.id, 0);
  const scorer = played.home.lineUp.C;
  expect(await honoursList(db, {})).toEqual([]);
  recordFixture(db, played, recordOf([goal('home', 'C')]));
  const state = async () => {
    const [{ podium, awards }] = await honoursList(db, {});
    return [
      podium.gold.team.id,
      awards.topScorer.length,
      Math.round(personPage(db, played.home.person).ratings.at(-1).rating),
      playerGoals(db, scorer.id).length,
    ];
  };
  expect(await state()).toEqual([played.home.team.id, 1, 1512, 1]);
  const held = (winner) => prizesOf(db, winner).map(({ name, won }) => `${name} ${won.map((one) => one.tournament)}`);
  expect(held({ teamId: played.away.team.id })).toEqual(['silver Duel']);
  expect(held({ person: played.home.person.toUpperCase() })).toEqual(['gold Duel']);
  expect(held({ playerId: scorer.id })).toEqual(['mostValuable Duel', 'topScorer Duel', 'allStar Duel', 'gold Duel']);
  enterResult(db, { fixtureId: fixture.id, score: { home: 0, away: 2 }, decided: 'regulation' }, true);
  expect(await state()).toEqual([played.away.team.id, 0, 1488, 0]);
  revert(db, 'undo');
  expect(await state()).toEqual([played.home.team.id, 1, 1512, 1]);

  const whole = contentsOf(db);
  deleteTournament(db, tournamentId);
  expect(contentsOf(db)).toMatchObject({ matches: [], appearances: [], goals: [], clips: [], score_sheets: [] });
  revert(db, 'undo');
  expect(contentsOf(db)).toEqual(whole);
});
