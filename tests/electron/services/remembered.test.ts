import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tableNames } from '../../../db/connection.ts';
import { withTablesRead } from '../../../db/read-tables.ts';
import { TOURNAMENT_ROWS } from '../../../db/tournament-stamps.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { cacheFolder } from '../../../electron/data-folder.ts';
import { remembered } from '../../../electron/services/data/remembered.ts';
import { openStore } from '../../../electron/services/data/store.ts';
import { listTournaments } from '../../../electron/services/desk/tournaments.ts';
import { honoursList } from '../../../electron/services/history/honours.ts';
import { fillHistory } from '../../support/history.ts';
import { realGames } from '../../support/recorded-games.ts';
import { scratchFolder } from '../../support/store.ts';

function twoCups() {
  const folder = scratchFolder();
  const db = openStore(folder);
  fillHistory(db, 2 * 19, realGames(3, 2), 2);
  return { db, folder, cache: cacheFolder(folder) };
}

const lists = (db) => [honoursList(db, {}), listTournaments(db)];

test('only the tournament that changed is worked out again', () => {
  const { db } = twoCups();
  const asked = [];
  const ask = () => remembered(db, [2, 1], { name: 'test', workOut: (id) => asked.push(id) });
  ask();
  ask();
  db.exec('UPDATE matches SET home_goals = 9 WHERE id = 1');
  expect([ask(), asked]).toEqual([
    [1, 3],
    [2, 1, 1],
  ]);
});

/** What a process that remembers nothing in memory would answer. */
function listsOnOpening(folder) {
  const db = openStore(folder);
  const answer = lists(db);
  db.close();
  return answer;
}

test.each(['this', 'another'])('the honours and the list of tournaments follow every change by %s process', (whose) => {
  const { db, folder, cache } = twoCups();
  const writer = whose === 'this' ? db : openStore(folder);
  const [{ awards }] = honoursList(db, {});
  for (const change of [
    `UPDATE players SET name = 'Renamed' WHERE id = ${awards.topScorer[0].playerId}`,
    "UPDATE teams SET name = name || ' II'",
    "UPDATE entrants SET person = 'Zoe' || seed",
    "UPDATE tournaments SET name = 'Old Cup' WHERE id = 1",
    "UPDATE matches SET home_goals = away_goals, away_goals = home_goals WHERE stage = 'final'",
    "UPDATE fixtures SET match_id = NULL WHERE stage = 'final' AND tournament_id = 2",
    "DELETE FROM fixtures WHERE stage = 'final' AND tournament_id = 1",
  ]) {
    const before = lists(db);
    writer.exec(change);
    const after = lists(db);
    expect(after, change).not.toEqual(before);
    rmSync(cache, { recursive: true });
    expect(after, change).toEqual(listsOnOpening(folder));
  }
});

test('a change is still seen after the first finding failed', () => {
  const { db } = twoCups();
  const fail = () => {
    throw new Error('No finding');
  };
  expect(() => remembered(db, [1], { name: 'test', workOut: fail })).toThrow('No finding');
  db.exec("UPDATE tournaments SET name = 'Old Cup' WHERE id = 1");
  listTournaments(db);
  db.exec("UPDATE tournaments SET name = 'Older Cup' WHERE id = 1");
  expect(listTournaments(db).at(-1).name).toBe('Older Cup');
});

test('what one process worked out, the next one reads', () => {
  const { db, folder } = twoCups();
  remembered(db, [1], { name: 'test', workOut: () => 'first' });
  expect(remembered(openStore(folder), [1, 2], { name: 'test', workOut: () => 'next' })).toEqual(['first', 'next']);
});

test('a cache that is cut short, or cannot be written, changes no answer', () => {
  const { db, folder, cache } = twoCups();
  const right = lists(db);
  expect(listsOnOpening(folder)).toEqual(right);
  for (const file of readdirSync(cache)) writeFileSync(join(cache, file), '{"1":{"sta');
  expect(listsOnOpening(folder)).toEqual(right);
  rmSync(cache, { recursive: true });
  writeFileSync(cache, 'Not a folder');
  expect(listsOnOpening(folder)).toEqual(right);
});

test('a list that is asked for again still names the tables of its stamps', async () => {
  const { db } = twoCups();
  const ask = () => withTablesRead(tableNames(db), () => remembered(db, [1], { name: 'test', workOut: () => 0 }));
  await ask();
  expect((await ask()).tables).toEqual(expect.arrayContaining(Object.keys(TOURNAMENT_ROWS)));
});

test("a tournament's stamp covers every table that it is read from", async () => {
  const { db } = twoCups();
  const { tables } = await withTablesRead(tableNames(db), () => tournamentById(db, 1));
  expect(tables.sort()).toEqual(Object.keys(TOURNAMENT_ROWS).sort());
});
