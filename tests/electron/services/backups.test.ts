import {
  chmodSync,
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { say, translator } from '../../../core/text/translate.ts';
import { change, revert } from '../../../db/changes.ts';
import { connect } from '../../../db/connection.ts';
import { formatVersionOf } from '../../../db/migrate.ts';
import { FORMAT_VERSION, migrate } from '../../../db/migrations.ts';
import { pendingRecovery } from '../../../db/recovery.ts';
import { automaticBackups } from '../../../electron/backup-names.ts';
import { databaseFile } from '../../../electron/data-folder.ts';
import {
  BACKUPS_KEPT,
  backUpAutomatically,
  backUpDaily,
  writeBackup,
} from '../../../electron/services/data/backups.ts';
import { causeOf } from '../../../electron/services/data/failure.ts';
import { answerRecovery } from '../../../electron/services/data/recovery.ts';
import { restoreBackup } from '../../../electron/services/data/restore.ts';
import { openStore, storeAt } from '../../../electron/services/data/store.ts';
import { contentsOf, scratchFolder, shaibu } from '../../support/store.ts';

const rename = (db, name) =>
  change(db, { key: 'app.save' }, () => db.prepare('UPDATE teams SET name = ? WHERE id = 1').run(name));
const nameOf = (db) => db.prepare('SELECT name FROM teams WHERE id = 1').pluck().get();
const day = (number) => new Date(Date.UTC(2030, 0, number));

function usedFolder() {
  const folder = scratchFolder();
  const db = openStore(folder);
  rename(db, 'Saved');
  return { folder, db, file: join(scratchFolder(), 'my backup.db') };
}

function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('It did not fail');
}
const messageOf = (action, folder) => say(translator('en'), causeOf(errorOf(action), folder));

function overwrite(file, position) {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(8192, 0xa5), 0, 8192, position);
  closeSync(descriptor);
}

describe('backup and restore', () => {
  test('a restore brings everything back, undo too, and an open window sees it', () => {
    const { folder, db, file } = usedFolder();
    writeBackup(db, file);
    const saved = contentsOf(db);
    rename(db, 'Later');
    const window = openStore(folder);
    restoreBackup(db, file);
    expect(contentsOf(window)).toEqual(saved);
    revert(window, 'undo');
    expect(nameOf(db)).toBe('Canada');
  });

  test('what a restore replaces can itself be restored', () => {
    const { db, file } = usedFolder();
    writeBackup(db, file);
    rename(db, 'Later');
    restoreBackup(db, restoreBackup(db, file));
    expect(nameOf(db)).toBe('Later');
  });

  test.each([
    ['text', (file) => writeFileSync(file, 'home,away\nCAN,RUS\n'), 'not a Shaibu backup'],
    ['empty', (file) => writeFileSync(file, ''), 'not a Shaibu backup'],
    [
      "another program's database",
      (file) => connect(file).exec('CREATE TABLE teams (id)').close(),
      'not a Shaibu backup',
    ],
    [
      'cut short',
      (file, db) => [writeBackup(db, file), truncateSync(file, statSync(file).size / 2)],
      'not a Shaibu backup',
    ],
    [
      'from a newer version',
      (file, db) => [writeBackup(db, file), connect(file).exec('PRAGMA user_version = 999').close()],
      'newer Shaibu',
    ],
    ['missing', () => {}, 'my backup.db does not exist'],
  ])('a backup that is %s is refused, and nothing changes', (_kind, make, cause) => {
    const { db, file } = usedFolder();
    make(file, db);
    const before = contentsOf(db);
    expect(messageOf(() => restoreBackup(db, file))).toContain(cause);
    expect(contentsOf(db)).toEqual(before);
  });

  test('a backup is never written over the database itself', () => {
    const { db } = usedFolder();
    expect(() => writeBackup(db, db.name)).toThrow('Shaibu’s own database');
  });

  test('the command line backs up, and restores on another computer', async () => {
    const { folder, file } = usedFolder();
    const other = scratchFolder();
    expect(await shaibu(folder, 'backup', file)).toMatchObject({ code: 0, stdout: '' });
    expect(await shaibu(other, 'restore', file)).toMatchObject({ code: 0, stdout: '' });
    expect(nameOf(openStore(other))).toBe('Saved');
  });
});

describe('automatic backups', () => {
  test('there is one a day, and only the last week of them is kept', () => {
    const { folder, db } = usedFolder();
    backUpAutomatically(db, 'restore', day(1));
    for (let number = 1; number <= 10; number++)
      for (let launch = 0; launch < 2; launch++) backUpDaily(db, day(number));
    const kept = automaticBackups(folder);
    expect(kept).toHaveLength(BACKUPS_KEPT + 1);
    expect([kept[0], kept.at(-2), kept.at(-1)]).toEqual(
      [/01-10T.*daily/, /01-04T.*daily/, /01-01T.*restore/].map((name) => expect.stringMatching(name)),
    );
  });

  test.each(Array.from({ length: FORMAT_VERSION - 1 }, (_, index) => index + 1))(
    'format %i is backed up before it is migrated',
    (version) => {
      const folder = scratchFolder();
      const old = connect(databaseFile(folder));
      migrate(old, version);
      old.exec(`INSERT INTO settings VALUES ('lastFolder', '"here"')`).close();
      const db = openStore(folder);
      expect([formatVersionOf(db), contentsOf(db).settings.length]).toEqual([FORMAT_VERSION, 1]);
      expect(automaticBackups(folder).map((file) => formatVersionOf(connect(file)))).toEqual([version]);
    },
  );
});

describe('a database that cannot be used', () => {
  test.each([
    ['its header overwritten', (file) => overwrite(file, 0)],
    ['pages in the middle overwritten', (file) => overwrite(file, 16 * 4096)],
    ['its end cut off', (file) => truncateSync(file, 20_000)],
    ['nothing left in it', (file) => truncateSync(file, 0)],
  ])('with %s is set aside, and the latest good backup is offered', (_kind, spoil) => {
    const { folder, db } = usedFolder();
    backUpDaily(db, day(1));
    rename(db, 'Good');
    backUpDaily(db, day(2));
    rename(db, 'Spoilt too');
    backUpDaily(db, day(3));
    db.close();
    for (const file of [databaseFile(folder), automaticBackups(folder)[0]]) spoil(file);
    const damaged = readFileSync(databaseFile(folder));

    const store = storeAt(folder);
    const { setAsideIn } = store.recoverFrom(errorOf(store.db));
    expect(readFileSync(databaseFile(setAsideIn)).equals(damaged)).toBe(true);
    expect(pendingRecovery(store.db()).backup.file).toContain('2030-01-02');
    answerRecovery(store.db(), true);
    expect([nameOf(store.db()), pendingRecovery(store.db())]).toEqual(['Good', null]);
  });

  test('the command line names the backup to restore, and restoring it works', async () => {
    const { folder, db, file } = usedFolder();
    backUpDaily(db);
    db.close();
    overwrite(databaseFile(folder), 0);
    const { code, stderr } = await shaibu(folder, 'backup', file);
    expect([code, existsSync(file)]).toEqual([1, false]);
    expect((await shaibu(folder, 'restore', /shaibu restore "(.*)"/.exec(stderr)[1])).code).toBe(0);
    expect(nameOf(openStore(folder))).toBe('Saved');
  });

  test.each([
    ['a newer version', `PRAGMA user_version = ${FORMAT_VERSION + 1}`, 'newer Shaibu'],
    ['another program', 'PRAGMA application_id = 7', 'another program'],
  ])('from %s is refused untouched', (_kind, mark, cause) => {
    const { folder, db } = usedFolder();
    db.exec(mark).close();
    const [bytes, files] = [readFileSync(db.name), readdirSync(folder)];
    const store = storeAt(folder);
    expect(messageOf(store.db)).toContain(cause);
    expect(store.recoverFrom(errorOf(store.db))).toBeNull();
    expect([readFileSync(db.name).equals(bytes), readdirSync(folder)]).toEqual([true, files]);
  });

  test('a full disk is named, and the same change goes through once there is room', () => {
    const { folder, db } = usedFolder();
    const long = 'x'.repeat(100_000);
    db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
    expect(messageOf(() => rename(db, long), folder)).toContain(`The disk that holds ${folder} is full`);
    expect(nameOf(db)).toBe('Saved');
    db.pragma('max_page_count = 1000000');
    rename(db, long);
    expect(nameOf(db)).toBe(long);
  });

  test.skipIf(process.platform === 'win32')('a read-only folder is named, and opens once it can be written', () => {
    const { folder, db } = usedFolder();
    db.close();
    const store = storeAt(folder);
    chmodSync(dirname(folder), 0o755);
    chmodSync(folder, 0o555);
    // Root may write anywhere.
    const isRoot = process.geteuid() === 0;
    if (isRoot) process.seteuid('nobody');
    try {
      expect(messageOf(store.db, folder)).toContain(`not allowed to use ${folder}`);
    } finally {
      if (isRoot) process.seteuid(0);
    }
    chmodSync(folder, 0o755);
    expect(nameOf(store.db())).toBe('Saved');
  });
});
