import { realpathSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { Refusal } from '../../core/refusal.ts';
import { openDatabaseFiles } from '../../db/connection.ts';
import { identityOf } from '../../db/file-identity.ts';
import { automaticBackups } from '../backup-names.ts';
import { quarantineFolder } from '../data-folder.ts';

/** SQLite makes these beside a database at any time, so they are taken even while they do not exist. */
const SIDE_FILE_ENDINGS = ['-wal', '-shm', '-journal'];

/** The guard before every file that a user names: it may be no part of the data in use, nor one of its safety copies. */
export function refuseOwnData(file: string): void {
  if (openDatabaseFiles().some((database) => belongsTo(database, file)))
    throw new Refusal('app.data.ownData', { file });
}

function belongsTo(database: string, file: string): boolean {
  const folder = dirname(database);
  const sideFiles = SIDE_FILE_ENDINGS.map((ending) => database + ending);
  const target = identityOf(file);
  if (target === null) {
    const isSideFile = sideFiles.some((side) => basename(side).toLowerCase() === basename(file).toLowerCase());
    return isSideFile && identityOf(dirname(file)) === identityOf(folder);
  }
  if ([database, ...sideFiles, ...automaticBackups(folder)].map(identityOf).includes(target)) return true;
  return (
    statSync(file).isFile() && identityOf(dirname(dirname(realpathSync(file)))) === identityOf(quarantineFolder(folder))
  );
}
