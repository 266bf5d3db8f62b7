import { expect, test } from 'vitest';
import { change, revert } from '../../db/changes.ts';
import { connect, tableNames } from '../../db/connection.ts';
import { keptValues } from '../../db/kept.ts';
import { countedMatches, listMatches } from '../../db/match-list.ts';
import { matchesByIds } from '../../db/match-rows.ts';
import { deleteMatch, insertPlayedMatch, setMatchStatus } from '../../db/matches.ts';
import { skaterTotals } from '../../db/player-totals.ts';
import { withTablesRead } from '../../db/read-tables.ts';
import { openStore } from '../../electron/services/data/store.ts';
import { deleteTournament, renameTournament } from '../../electron/services/desk/tournaments.ts';
import { playerTables } from '../../electron/services/history/leaders.ts';
import { fillHistory } from '../support/history.ts';
import { goal, quickSheet, recordOf } from '../support/plays.ts';
import { scratchFolder } from '../support/store.ts';

const LABEL = { key: 'desk.change.rename', values: { name: 'Cup' } } as const;
const play = (db) => insertPlayedMatch(db, quickSheet(db), recordOf([goal('home', 'C')]), '2026-03-01');

test('only what a write touched is read again', () => {
  const db = openStore(scratchFolder());
  const asked = [];
  const keeping = { name: 'test', touchedBy: { teams: (row) => `SELECT ${row}.id AS id` } };
  const ask = () => keptValues(db, keeping, [1, 2], (missing) => missing.map((id) => asked.push(id)));
  ask();
  db.exec("UPDATE teams SET name = 'Otters' WHERE id = 2");
  ask();
  ask();
  expect(asked).toEqual([1, 2, 2]);
});

test.each(['this', 'another'])('all-time totals follow every change by %s process', (whose) => {
  const folder = scratchFolder();
  const db = openStore(folder);
  const writer = whose === 'this' ? db : openStore(folder);
  const first = play(writer);
  for (const write of [
    () => change(writer, LABEL, () => play(writer)),
    () => revert(writer, 'undo'),
    () => revert(writer, 'redo'),
    () => setMatchStatus(writer, first, 'annulled'),
    () => setMatchStatus(writer, first, 'counted'),
    () => writer.exec("UPDATE players SET name = 'Renamed' || id"),
    () => deleteMatch(writer, first),
  ]) {
    const before = playerTables(db, {});
    write();
    for (const role of ['skaters', 'goalies'])
      expect(playerTables(db, {})[role], String(write)).not.toEqual(before[role]);
    // A filter that leaves nothing out, and is added up afresh.
    expect(playerTables(db, {}), String(write)).toEqual(playerTables(db, { from: '2000-01-01' }));
  }
});

test('a game that is rolled back leaves nothing in memory', () => {
  const db = openStore(scratchFolder());
  expect(skaterTotals(db, {})).toEqual([]);
  db.exec('BEGIN');
  const matchId = play(db);
  expect(skaterTotals(db, {})).not.toEqual([]);
  expect(matchesByIds(db, [matchId])).toHaveLength(1);
  db.exec('ROLLBACK');
  expect(skaterTotals(db, {})).toEqual([]);
  expect(matchesByIds(db, [matchId])).toEqual([]);
});

test('each scope has its own totals, which a reader that cannot write gets too', () => {
  const db = openStore(scratchFolder());
  play(db);
  const reader = connect(db.name, { readonly: true });
  expect(['quick', 'tournaments'].map((scope) => skaterTotals(reader, { scope }).length)).toEqual([10, 0]);
});

test.each([
  [skaterTotals, ['appearances', 'matches', 'players']],
  [countedMatches, ['matches', 'tournaments', 'teams']],
])('what is asked for again still names its tables: %o', async (read, sources) => {
  const db = openStore(scratchFolder());
  play(db);
  read(db, {});
  const { tables } = await withTablesRead(tableNames(db), () => read(db, {}));
  expect(tables).toEqual(expect.arrayContaining(sources));
});

test.each(['this', 'another'])('kept matches follow every change by %s process', (whose) => {
  const folder = scratchFolder();
  const db = openStore(folder);
  const writer = whose === 'this' ? db : openStore(folder);
  fillHistory(writer, 1, [recordOf([goal('home', 'C')])]);
  const [first] = countedMatches(db, {});
  for (const write of [
    () => change(writer, LABEL, () => play(writer)),
    () => renameTournament(writer, first.tournamentId, 'Winter Cup'),
    () => revert(writer, 'undo'),
    () => writer.exec(`UPDATE teams SET name = 'Otters' WHERE id = ${first.teams.home.id}`),
    () => writer.exec('UPDATE matches SET home_goals = home_goals + 1'),
    () => deleteTournament(writer, first.tournamentId),
    () => revert(writer, 'undo'),
    () => setMatchStatus(writer, first.id, 'annulled'),
  ]) {
    const before = countedMatches(db, {});
    write();
    const listed = listMatches(db, { oldestFirst: true }).filter(({ status }) => status === 'counted');
    expect(listed, String(write)).not.toEqual(before);
    expect(countedMatches(db, {}), String(write)).toEqual(listed);
  }
});

test('a match that has gone since it was listed is left out, and is there again after undo', () => {
  const db = openStore(scratchFolder());
  const ids = [play(db), play(db), play(db)].reverse();
  const found = () => matchesByIds(db, ids).map(({ id }) => id);
  change(db, LABEL, () => deleteMatch(db, ids[1]));
  expect(found()).toEqual([ids[0], ids[2]]);
  revert(db, 'undo');
  expect(found()).toEqual(ids);
});
