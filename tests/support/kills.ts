// A second process repeats one job through the real services and prints a line for each that it has finished. It is
// killed with SIGKILL at a random moment after the first, and what it leaves behind is opened as the app would open it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { deserialize, serialize } from 'node:v8';
import { simulateMatch } from '../../core/match/simulate.ts';
import { setupOf } from '../../core/teams/sheet.ts';
import { connect } from '../../db/connection.ts';
import { formatVersionOf } from '../../db/migrate.ts';
import { FORMAT_VERSION, migrate } from '../../db/migrations.ts';
import { automaticBackups } from '../../electron/backup-names.ts';
import { runCommandLine } from '../../electron/cli/program.ts';
import { databaseFile } from '../../electron/data-folder.ts';
import { writeBackup } from '../../electron/services/data/backups.ts';
import { readBackup } from '../../electron/services/data/restore.ts';
import { openStore } from '../../electron/services/data/store.ts';
import { fixtureSheet } from '../../electron/services/desk/fixture-sheet.ts';
import { createTournament, tournamentView } from '../../electron/services/desk/tournaments.ts';
import { recordMatch } from '../../electron/services/play/record-match.ts';
import { contentsOf, freshDb, scratchFolder } from './store.ts';

const LATEST_KILL_MS = 150;
const GAMES_A_FILE = 60;
const count = (db, rows) => db.prepare(`SELECT count(*) FROM ${rows}`).pluck().get();

async function command(folder, ...args) {
  await runCommandLine(['--data', folder, ...args], { printPdf: assert.fail });
  assert.ok(!process.exitCode);
}

let played;
function playedMatch() {
  if (played) return played;
  const db = freshDb();
  const id = createTournament(db, { name: 'Cup', entrants: [{ teamId: 1 }, { teamId: 2 }], rules: { minutes: 1 } });
  const sheet = { ...fixtureSheet(db, tournamentView(db, id).next[0].id, 1), fixture: null };
  played = { sheet, record: simulateMatch(setupOf(sheet), sheet) };
  return played;
}

function saveMatch(db, { sheet, record }, seed) {
  recordMatch(db, { ...sheet, seed }, record);
}

/** `prepare` and `check` run in this process, `repeat` in the one that is killed. */
const JOBS = {
  saving: {
    prepare: (folder) => writeFileSync(join(folder, 'match'), serialize(playedMatch())),
    repeat: (folder) => {
      const [db, match] = [openStore(folder), deserialize(readFileSync(join(folder, 'match')))];
      return (turn) => saveMatch(db, match, turn);
    },
    check: (folder, confirmed) => {
      const db = openWhole(folder);
      const saved = count(db, 'matches');
      assert.ok(saved === confirmed || saved === confirmed + 1, `${confirmed} matches confirmed, ${saved} stored`);
      const goals = played.record.plays.filter(({ kind }) => kind === 'goal').length;
      const parts = ['score_sheets', 'appearances', 'goals', 'clips', 'changes'].map(
        (table) => count(db, table) / saved,
      );
      assert.deepEqual(parts, [1, 12, goals, goals, 1]);
      db.close();
    },
  },
  importing: {
    prepare: (folder) => {
      const games = Array.from(
        { length: GAMES_A_FILE },
        (_, game) => `Club ${game % 10},Club ${10 + Math.floor(game / 10)},3,1`,
      );
      writeFileSync(join(folder, 'results.csv'), ['home,away,home_goals,away_goals', ...games].join('\n'));
    },
    repeat: (folder) => (turn) =>
      command(folder, 'import', 'results', join(folder, 'results.csv'), '--tournament', `Cup ${turn}`),
    check: (folder, confirmed) => {
      const db = openWhole(folder);
      const imported = count(db, 'tournaments');
      assert.ok(
        imported === confirmed || imported === confirmed + 1,
        `${confirmed} files confirmed, ${imported} stored`,
      );
      assert.deepEqual(
        [count(db, 'matches'), count(db, 'fixtures WHERE match_id')],
        Array(2).fill(imported * GAMES_A_FILE),
      );
      db.close();
    },
  },
  migrating: {
    prepare: (folder) => {
      const old = connect(join(folder, 'old'));
      migrate(old, 1);
      old.exec(`INSERT INTO settings VALUES ('lastFolder', '"here"')`).close();
    },
    repeat: (folder) => (turn) => {
      const copy = join(folder, String(turn));
      mkdirSync(copy);
      copyFileSync(join(folder, 'old'), databaseFile(copy));
      writeFileSync(join(copy, 'copied'), '');
      openStore(copy).close();
    },
    check: (folder, confirmed) => {
      const last = existsSync(join(folder, String(confirmed), 'copied')) ? confirmed : confirmed - 1;
      const db = openWhole(join(folder, String(last)));
      assert.deepEqual(contentsOf(db), {
        ...contentsOf(freshDb()),
        settings: [JSON.stringify({ key: 'lastFolder', value: '"here"' })],
      });
      db.close();
    },
  },
  restoring: {
    prepare: (folder) => {
      const db = openStore(folder);
      for (const turn of [0, 1]) {
        for (let game = 0; game < 40; game++) saveMatch(db, playedMatch(), turn * 100 + game);
        writeBackup(db, join(folder, `backup ${turn}`));
      }
      db.close();
    },
    repeat: (folder) => (turn) => command(folder, 'restore', join(folder, `backup ${turn % 2}`)),
    check: (folder) => {
      const db = openWhole(folder);
      readBackup(join(folder, `backup ${count(db, 'matches') === 40 ? 0 : 1}`), (backup) =>
        assert.deepEqual(contentsOf(db), contentsOf(backup)),
      );
      db.close();
    },
  },
};

export const KILLED_JOBS = Object.keys(JOBS);

function openWhole(folder) {
  const db = openStore(folder);
  assert.equal(db.pragma('integrity_check', { simple: true }), 'ok');
  assert.deepEqual(db.pragma('foreign_key_check'), []);
  assert.equal(formatVersionOf(db), FORMAT_VERSION);
  for (const backup of automaticBackups(folder)) readBackup(backup);
  return db;
}

/** Throws unless the database is whole and holds all that was confirmed. Gives how many jobs that was. */
export async function killWhile(job, random) {
  const folder = scratchFolder();
  JOBS[job].prepare(folder);
  const child = spawn(process.execPath, [import.meta.filename, job, folder]);
  let [confirmed, said] = [0, ''];
  child.stderr.on('data', (text) => {
    said += text;
  });
  // A command prints lines of its own before it is confirmed.
  createInterface(child.stdout).on('line', (line) => {
    if (line === 'confirmed' && ++confirmed === 1) setTimeout(() => child.kill('SIGKILL'), random() * LATEST_KILL_MS);
  });
  const [, signal] = await once(child, 'close');
  assert.equal(signal, 'SIGKILL', said);
  JOBS[job].check(folder, confirmed);
  return confirmed;
}

if (import.meta.main) {
  const [job, folder] = process.argv.slice(2);
  const doOnce = JOBS[job].repeat(folder);
  for (let turn = 0; turn < 10_000; turn++) {
    await doOnce(turn);
    writeSync(1, 'confirmed\n');
  }
}
