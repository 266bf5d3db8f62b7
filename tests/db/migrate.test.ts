import { expect, test } from 'vitest';
import { connect } from '../../db/connection.ts';
import { applyMigrations, formatVersionOf } from '../../db/migrate.ts';
import { freshDb } from '../support/store.ts';

const FIRST = `
  CREATE TABLE teams (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT);
  CREATE TABLE players (name TEXT, team_id INTEGER REFERENCES teams ON DELETE CASCADE);
  INSERT INTO teams (name) VALUES ('Otters'), ('Lynxes'), ('Deleted');
  INSERT INTO players VALUES ('Anna', 1), ('Boris', 2);
  DELETE FROM teams WHERE id = 3`;

const rebuild = (rows) => `
  CREATE TABLE new_teams (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
  INSERT INTO new_teams ${rows};
  DROP TABLE teams;
  ALTER TABLE new_teams RENAME TO teams`;

const namesIn = (db, table) => db.prepare(`SELECT name FROM ${table}`).pluck().all();

test('rebuilding the teams keeps their players, and hands out no id twice', () => {
  const db = connect(':memory:');
  applyMigrations(db, [FIRST, rebuild('SELECT * FROM teams')]);
  expect(namesIn(db, 'players')).toEqual(['Anna', 'Boris']);
  expect(db.prepare("INSERT INTO teams (name) VALUES ('New')").run().lastInsertRowid).toBe(4);
  db.exec('DELETE FROM teams WHERE id = 1');
  expect(namesIn(db, 'players')).toEqual(['Boris']);
});

test('a migration that leaves a player without a team is taken back', () => {
  const db = connect(':memory:');
  expect(() => applyMigrations(db, [FIRST, rebuild('SELECT * FROM teams WHERE id = 1')])).toThrow('foreign key');
  expect([formatVersionOf(db), namesIn(db, 'teams')]).toEqual([1, ['Otters', 'Lynxes']]);
});

test('an open database enforces its foreign keys, and flushes the drive on macOS', () => {
  const db = freshDb();
  expect(['foreign_keys', 'fullfsync'].map((name) => db.pragma(name, { simple: true }))).toEqual([1, 1]);
});
