import { copyFileSync, globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { revert, undoState } from '../../db/changes.ts';
import { FORMAT_VERSION } from '../../db/migrations.ts';
import { tournamentNames } from '../../db/tournaments.ts';
import { databaseFile } from '../../electron/data-folder.ts';
import { restoreBackup } from '../../electron/services/data/restore.ts';
import { openStore } from '../../electron/services/data/store.ts';
import { contentsOf, scratchFolder } from '../support/store.ts';
import { factsOf } from './formats/facts.ts';

const FOLDER = join(import.meta.dirname, 'formats');

function openCopy(name) {
  const folder = scratchFolder();
  copyFileSync(join(FOLDER, `${name}.db`), databaseFile(folder));
  return openStore(folder);
}

describe.each(globSync('*.db', { cwd: FOLDER }).map((file) => basename(file, '.db')))('%s', (name) => {
  const facts = JSON.parse(readFileSync(join(FOLDER, `${name}.json`), 'utf8'));

  test('opens whole', () => {
    expect(factsOf(openCopy(name))).toMatchObject(facts);
  });

  test('restores as a backup', () => {
    const db = openStore(scratchFolder());
    restoreBackup(db, join(FOLDER, `${name}.db`));
    expect(factsOf(db)).toMatchObject(facts);
  });

  test('can be undone to its first change, and redone', () => {
    const db = openCopy(name);
    let undone = 0;
    for (; undoState(db).undo; undone++) {
      const { en, ru } = revert(db, 'undo');
      expect([en, ru]).toEqual([expect.stringMatching(/^[^.{]* [^{]*$/), expect.stringMatching(/[а-я]/)]);
    }
    expect(tournamentNames(db)).toEqual([]);
    for (; undone > 0; undone--) revert(db, 'redo');
    expect(factsOf(db)).toMatchObject(facts);
  });
});

test("today's format has a fixture with today's schema, and something in every table", () => {
  const db = openCopy(`format-${FORMAT_VERSION}`);
  const schemaOf = (db) => db.prepare('SELECT sql FROM sqlite_schema ORDER BY name').pluck().all();
  expect(schemaOf(db)).toEqual(schemaOf(openStore(scratchFolder())));
  expect(Object.entries(contentsOf(db)).filter(([, rows]) => rows.length === 0)).toEqual([]);
});
