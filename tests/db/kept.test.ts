import { expect, test } from 'vitest';
import { change, revert } from '../../db/changes.ts';
import { connect, tableNames } from '../../db/connection.ts';
import { keptValues } from '../../db/kept.ts';
import { deleteMatch, insertPlayedMatch, setMatchStatus } from '../../db/matches.ts';
import { skaterTotals } from '../../db/player-totals.ts';
import { withTablesRead } from '../../db/read-tables.ts';
import { openStore } from '../../electron/services/data/store.ts';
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
    const before = skaterTotals(db, {});
    write();
    expect(skaterTotals(db, {}), String(write)).not.toEqual(before);
    // A filter that leaves nothing out, and is added up afresh.
    expect(skaterTotals(db, {}), String(write)).toEqual(skaterTotals(db, { from: '2000-01-01' }));
  }
});

test('a game that is rolled back leaves nothing in the totals', () => {
  const db = openStore(scratchFolder());
  expect(skaterTotals(db, {})).toEqual([]);
  db.exec('BEGIN');
  play(db);
  expect(skaterTotals(db, {})).not.toEqual([]);
  db.exec('ROLLBACK');
  expect(skaterTotals(db, {})).toEqual([]);
});

test('each scope has its own totals, which a reader that cannot write gets too', () => {
  const db = openStore(scratchFolder());
  play(db);
  const reader = connect(db.name, { readonly: true });
  expect(['quick', 'tournaments'].map((scope) => skaterTotals(reader, { scope }).length)).toEqual([10, 0]);
});

test('totals that are asked for again still name their tables', async () => {
  const db = openStore(scratchFolder());
  skaterTotals(db, {});
  const { tables } = await withTablesRead(tableNames(db), () => skaterTotals(db, {}));
  expect(tables).toEqual(expect.arrayContaining(['appearances', 'matches', 'players']));
});
