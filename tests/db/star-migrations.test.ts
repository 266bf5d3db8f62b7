import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { teamName } from '../../core/text/team-name.ts';
import { translator } from '../../core/text/translate.ts';
import { revert } from '../../db/changes.ts';
import { connect } from '../../db/connection.ts';
import { recording, watchRows } from '../../db/journal.ts';
import { migrate } from '../../db/migrations.ts';
import { openDatabase } from '../../db/open.ts';
import { teamById } from '../../db/teams.ts';
import { scratchFolder } from '../support/store.ts';

/** Format 6's rows, with one more undoable change made before these migrations. */
function migratedAfter(statement = '', setUp = '') {
  const file = join(scratchFolder(), 'old.db');
  copyFileSync(join(import.meta.dirname, 'formats', 'format-6.db'), file);
  const old = connect(file);
  migrate(old, 8);
  old.exec(setUp);
  watchRows(old);
  const { steps } = recording(old, () => old.exec(statement));
  const label = { key: 'desk.change.results' };
  old.prepare('INSERT INTO changes (label, steps) VALUES (?, ?)').run(JSON.stringify(label), JSON.stringify(steps));
  old.close();
  return openDatabase(file);
}

const linesOf = (db) => db.prepare('SELECT * FROM appearances ORDER BY role, player_id, match_id').all();

test('an older shot gets its expected goals, and the goalie who faced it the same', () => {
  const lines = linesOf(migratedAfter());
  const total = (rows, of) => rows.reduce((sum, row) => sum + of(row), 0);
  const played = lines.filter(({ shots }) => shots !== null);
  for (const { shots, expected_goals } of played) {
    expect(expected_goals > 0).toBe(shots > 0);
    expect(expected_goals).toBeLessThanOrEqual(shots);
  }
  const goalies = played.filter(({ role }) => role === 'goalie');
  expect(total(goalies, (line) => line.goals_saved_above_expected + line.goals_against)).toBeCloseTo(
    total(played, (line) => line.expected_goals),
  );
  expect(lines.filter(({ shots }) => shots === null).map((line) => line.expected_goals)).toEqual([null]);
});

test('a match that was deleted before the migration comes back with its expected goals', () => {
  const db = migratedAfter('DELETE FROM matches WHERE tournament_id IS NULL');
  revert(db, 'undo');
  expect(linesOf(db)).toEqual(linesOf(migratedAfter()));
});

test('a renamed nation keeps its new name, and speaks Russian again when that is undone', () => {
  const db = migratedAfter("UPDATE teams SET name = 'Maple Leaves' WHERE id = 1");
  const names = () => [1, 2].map((id) => teamName(translator('ru'), teamById(db, id)));
  expect(names()).toEqual(['Maple Leaves', 'Россия']);
  revert(db, 'undo');
  expect(names()).toEqual(['Канада', 'Россия']);
});

test('an older goal is named only where its plays tell, also if its match waits in undo', () => {
  const goal = { kind: 'goal', seconds: 5, side: 'home', slot: 'C', y: 0, speed: 2000, ownGoal: false };
  const namesAfter = (changes, deletes = '') => {
    const plays = JSON.stringify([{ ...goal, x: 200, assists: ['RW'], oneTimer: true, ...changes }]);
    const db = migratedAfter(deletes, `UPDATE score_sheets SET plays = '${plays}'`);
    revert(db, 'undo');
    const query = 'SELECT DISTINCT combination FROM goals JOIN score_sheets USING (match_id) WHERE ordinal = 0';
    return db.prepare(query).pluck().all();
  };
  expect(namesAfter({})).toEqual(['shovel']);
  expect(namesAfter({}, 'DELETE FROM matches WHERE tournament_id IS NULL')).toEqual(['shovel']);
  expect(namesAfter({ oneTimer: false })).toEqual([null]);
  expect(namesAfter({ assists: ['LW'] })).toEqual([null]);
});
