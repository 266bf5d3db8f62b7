import { spawnSync } from 'node:child_process';
import fs, { copyFileSync, existsSync, linkSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { say, translator } from '../../../core/text/translate.ts';
import { change } from '../../../db/changes.ts';
import { damage } from '../../../db/integrity.ts';
import { pendingRecovery } from '../../../db/recovery.ts';
import { automaticBackups } from '../../../electron/backup-names.ts';
import { backupFolder, databaseFile } from '../../../electron/data-folder.ts';
import { saveFile } from '../../../electron/files/save-file.ts';
import { playDueGames } from '../../../electron/services/career/career-league.ts';
import { BACKUPS_KEPT, backUpDaily, writeBackup } from '../../../electron/services/data/backups.ts';
import { answerRecovery } from '../../../electron/services/data/recovery.ts';
import { restoreBackup } from '../../../electron/services/data/restore.ts';
import { openStore, storeAt } from '../../../electron/services/data/store.ts';
import { simulateTournament } from '../../../electron/simulation/run.ts';
import { found, playMatch } from '../../support/career.ts';
import { deskOf } from '../../support/desk.ts';
import { contentsOf, scratchFolder, shaibu } from '../../support/store.ts';

const english = translator('en');
const rename = (db, name) =>
  change(db, { key: 'app.save' }, () => db.prepare('UPDATE teams SET name = ? WHERE id = 1').run(name));
const nameOf = (db) => db.prepare('SELECT name FROM teams WHERE id = 1').pluck().get();
const day = (number, year = 2024) => new Date(Date.UTC(year, 0, number));
const unixOnly = test.skipIf(process.platform === 'win32');

function backedUp() {
  const folder = scratchFolder();
  const store = storeAt(folder);
  rename(store.db(), 'Saved');
  backUpDaily(store.db(), day(1));
  return { folder, store, db: store.db() };
}

function lose({ folder, store }) {
  store.close();
  rmSync(databaseFile(folder));
}

describe('a restore, even by another process', () => {
  test.each([
    [
      'a simulation',
      (db) => deskOf('AB', { minutes: 1 }, db).id,
      (db, id) => simulateTournament(db, id, { scope: 'all', seed: 1 }),
    ],
    [
      "a career's league",
      (db) => {
        const careerId = found(db);
        playMatch(db, careerId, 1, 0);
        return careerId;
      },
      playDueGames,
    ],
  ])('stops %s before it writes into the restored data', async (_job, setUp, play) => {
    const { folder, db } = backedUp();
    const id = setUp(db);
    const file = join(scratchFolder(), 'before.db');
    writeBackup(db, file);
    const saved = contentsOf(db);
    const playing = play(db, id);
    restoreBackup(openStore(folder), file);
    await expect(playing).rejects.toThrow('A backup was restored meanwhile');
    expect(contentsOf(db)).toEqual(saved);
  });
});

describe('a database that another process sets aside', () => {
  unixOnly('takes no more results, and the window moves on to the new one and its offer', () => {
    const { folder, store: window, db } = backedUp();
    const { setAsideIn } = storeAt(folder).recoverFrom(damage('Found by the command line'));
    expect(() => rename(db, 'Lost')).toThrow('This was not saved');
    expect(window.recoverFrom(damage('Found by the window too')).setAsideIn).toBe(setAsideIn);
    answerRecovery(window.db(), true);
    rename(window.db(), 'Confirmed');
    window.close();
    expect(nameOf(openStore(folder))).toBe('Confirmed');
    expect(readdirSync(join(folder, 'set-aside'))).toHaveLength(1);
  });

  test('stays whole where Windows will not move it, and the message says what to close', () => {
    const { folder, store } = backedUp();
    const elsewhere = openStore(folder);
    const [files, { renameSync }] = [readdirSync(folder), fs];
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (from === databaseFile(folder)) throw Object.assign(new Error('locked'), { code: 'EBUSY' });
      renameSync(from, to);
    });
    syncBuiltinESMExports();
    onTestFinished(() => void [vi.restoreAllMocks(), syncBuiltinESMExports()]);
    expect(say(english, store.explain(damage('A bad page')).cause)).toContain('while another program has it open');
    expect(readdirSync(folder).filter((name) => name !== 'set-aside')).toEqual(files);
    expect(nameOf(elsewhere)).toBe('Saved');
  });
});

describe('a missing database', () => {
  test('has its backup offered, and kept however long the answer takes', () => {
    const data = backedUp();
    lose(data);
    const db = data.store.db();
    rename(db, 'Meanwhile');
    for (let number = 2; number < 4 + BACKUPS_KEPT; number++) backUpDaily(db, day(number));
    expect(pendingRecovery(db)).toMatchObject({
      setAsideIn: null,
      backup: { file: expect.stringContaining('2024-01-01') },
    });
    const madeMeanwhile = automaticBackups(data.folder)[0];
    answerRecovery(db, true);
    expect([nameOf(db), pendingRecovery(db)]).toEqual(['Saved', null]);
    restoreBackup(db, madeMeanwhile);
    expect([nameOf(db), pendingRecovery(db)]).toEqual(['Meanwhile', null]);
  });

  test('is named by every command until the offer is answered', async () => {
    const data = backedUp();
    lose(data);
    const run = () => shaibu(data.folder, 'export', 'games');
    for (const { code, stderr } of [await run(), await run()])
      expect([code, stderr]).toEqual([0, expect.stringMatching(/was missing.*shaibu restore ".*shaibu start-afresh/s)]);
    await shaibu(data.folder, 'start-afresh');
    expect((await run()).stderr).toBe('');
  });
});

describe('a wrong clock', () => {
  test.each([2044, 2001])(
    'that said %i for a day leaves the last backup the latest, and the rotation going',
    (year) => {
      const { folder, db } = backedUp();
      backUpDaily(db, day(2, year));
      expect(automaticBackups(folder)[0]).toContain(`${year}-01-02`);
      backUpDaily(db, day(3));
      expect(automaticBackups(folder)[0]).toContain('2024-01-03');
      for (let number = 4; number < 3 + BACKUPS_KEPT; number++) backUpDaily(db, day(number));
      expect(automaticBackups(folder).join()).not.toContain(`${year}-01-02`);
    },
  );

  test("does not make one of format 6's backups the latest", () => {
    const { folder } = backedUp();
    const [own] = automaticBackups(folder);
    const old = ['2023', '2022', '2999'].map((year) =>
      join(backupFolder(folder), `${year}-01-01T00-00-00-000Z-daily.db`),
    );
    for (const file of old) copyFileSync(own, file);
    expect(automaticBackups(folder)).toEqual([own, ...old]);
  });
});

describe('a file that the user names', () => {
  unixOnly('is never a part of the data, under any name', async () => {
    const { folder, db } = backedUp();
    const elsewhere = scratchFolder();
    const quarantined = join(folder, 'set-aside', 'then');
    mkdirSync(quarantined, { recursive: true });
    copyFileSync(db.name, databaseFile(quarantined));
    symlinkSync(folder, join(elsewhere, 'link'));
    linkSync(db.name, join(elsewhere, 'twin.db'));
    const own = [
      ...['', '-wal', '-shm', '-journal', '-JOURNAL'].map((ending) => db.name + ending),
      join(elsewhere, 'link', 'shaibu.db-journal'),
      join(elsewhere, 'twin.db'),
      databaseFile(quarantined),
      ...automaticBackups(folder),
    ];
    for (const file of own) {
      await expect(saveFile(file, 'scores')).rejects.toThrow('Shaibu’s own database');
      expect(() => writeBackup(db, file)).toThrow('Shaibu’s own database');
    }
    for (const file of [join(folder, 'scores.csv'), databaseFile(elsewhere)]) {
      await saveFile(file, 'scores');
      writeBackup(db, file);
    }
    expect(nameOf(openStore(folder))).toBe('Saved');
  });

  test.skipIf(!existsSync('/dev/full'))('is blamed for its own faults, and so is a full standard output', () => {
    const { folder } = backedUp();
    const file = join(scratchFolder(), 'copy.db');
    const run = (shell, ...args) => {
      const cli = [process.execPath, join(import.meta.dirname, '../../../electron/cli/cli.ts'), '--data', folder];
      return spawnSync('sh', ['-c', shell, 'sh', ...cli, ...args], { encoding: 'utf8' });
    };
    expect(run('ulimit -f 80 && exec "$@"', 'backup', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(file),
    });
    expect(run('exec "$@" >/dev/full', 'export', 'roster')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is full'),
    });
  });
});

test('two simulations of one tournament at once both end well, and each game is played once', async () => {
  const { folder, db } = backedUp();
  const { id } = deskOf('AB', { minutes: 1, playoff: 0 }, db);
  const run = (connection) => simulateTournament(connection, id, { scope: 'all', seed: 1 });
  expect((await Promise.all([run(db), run(openStore(folder))])).sort()).toEqual([0, 1]);
});
