import { expect, test } from 'vitest';
import { wordingOf } from '../../core/text/translate.ts';
import { change, revert, transact, undoState } from '../../db/changes.ts';
import { openStore } from '../../electron/services/data/store.ts';
import { contentsOf, freshDb, scratchFolder } from '../support/store.ts';

const label = (name) => ({ key: 'app.undone', values: { change: name } }) as const;
const said = (name) => wordingOf(label(name));
const rename = (db, name) =>
  change(db, label(name), () => db.prepare('UPDATE teams SET name = ? WHERE id = 1').run(name));
const nameOf = (db) => db.prepare('SELECT name FROM teams WHERE id = 1').pluck().get();

test('undo brings back a deleted team with all that went with it, and redo takes it again', () => {
  const db = freshDb();
  db.prepare('UPDATE players SET speed = ? WHERE team_id = 2').run(100 / 3);
  const before = contentsOf(db);
  change(db, label('delete'), () => db.exec('DELETE FROM teams WHERE id = 2'));
  const after = contentsOf(db);
  expect(after.players.length).toBeLessThan(before.players.length);
  revert(db, 'undo');
  expect(contentsOf(db)).toEqual(before);
  revert(db, 'redo');
  expect(contentsOf(db)).toEqual(after);
});

test('changes are undone newest first, also after a restart', () => {
  const folder = scratchFolder();
  const first = openStore(folder);
  rename(first, 'One');
  rename(first, 'Two');
  first.close();
  const db = openStore(folder);
  expect([revert(db, 'undo'), nameOf(db)]).toEqual([said('Two'), 'One']);
  expect([revert(db, 'undo'), nameOf(db)]).toEqual([said('One'), 'Canada']);
  expect(() => revert(db, 'undo')).toThrow('There is nothing to undo.');
  expect([revert(db, 'redo'), nameOf(db)]).toEqual([said('One'), 'One']);
});

test('a new change ends what could be redone', () => {
  const db = freshDb();
  rename(db, 'One');
  revert(db, 'undo');
  rename(db, 'Two');
  expect(undoState(db)).toEqual({ undo: said('Two'), redo: null });
});

test('a change that fails leaves no trace', () => {
  const db = freshDb();
  const failing = () => {
    rename(db, 'Half');
    throw new Error('No');
  };
  expect(() => change(db, label('failing'), failing)).toThrow('No');
  expect([nameOf(db), undoState(db).undo]).toEqual(['Canada', null]);
});

test('work outside undo stays outside, with the changes inside it', () => {
  const db = freshDb();
  transact(db, () => rename(db, 'Kept'));
  expect([nameOf(db), undoState(db).undo]).toEqual(['Kept', null]);
});
