import { expect, test } from 'vitest';
import { change, revert } from '../../db/changes.ts';
import { saveSettings } from '../../db/settings.ts';
import { watchWrites } from '../../db/written-tables.ts';
import { openStore } from '../../electron/services/data/store.ts';
import { scratchFolder } from '../support/store.ts';

test('a write names its tables, with those of a cascade and of an undo, and a failed one names none', () => {
  const db = openStore(scratchFolder());
  const written = watchWrites(db);
  const deleteTeam = () => db.exec('DELETE FROM teams WHERE id = 2');
  saveSettings(db, {});
  expect([written(), written()]).toEqual([['settings'], []]);
  expect(() => change(db, { key: 'app.save' }, () => deleteTeam().exec('Nonsense'))).toThrow();
  expect(written()).toEqual([]);
  change(db, { key: 'app.save' }, deleteTeam);
  expect(written()).toEqual(expect.arrayContaining(['changes', 'players', 'teams']));
  revert(db, 'undo');
  expect(written()).toEqual(expect.arrayContaining(['changes', 'players', 'teams']));
});

test("another process's write may have touched anything", () => {
  const folder = scratchFolder();
  const written = watchWrites(openStore(folder));
  saveSettings(openStore(folder), {});
  expect([written(), written()]).toEqual(['any', []]);
});
