import { resolve } from 'node:path';
import type { Command } from 'commander';
import { pendingRecovery } from '../../db/recovery.ts';
import { writeBackup } from '../services/data/backups.ts';
import { answerRecovery } from '../services/data/recovery.ts';
import { readBackup, restoreBackup } from '../services/data/restore.ts';
import type { Store } from '../services/data/store.ts';
import { openForCommand } from './data.ts';
import { english, tell } from './terminal.ts';

export function addBackupCommands(program: Command, store: () => Store): void {
  program
    .command('backup <file>')
    .description('save everything to one file')
    .action((file: string) => {
      writeBackup(openForCommand(store()), resolve(file));
      tell(english('app.data.backedUp', { file }));
    });
  program
    .command('restore <file>')
    .description('replace everything with a backup, after backing up what is there')
    .action((file: string) => {
      readBackup(file);
      const kept = restoreOverDamage(store(), file);
      tell(english('app.data.restored'));
      if (kept) tell(english('app.data.keptIn', { file: kept }));
    });
  program
    .command('start-afresh')
    .description('after the database was damaged or missing, go on without the backup that is offered')
    .action(() => {
      const db = store().db();
      tell(english(pendingRecovery(db) ? 'app.data.startedAfresh' : 'app.data.nothingOffered'));
      answerRecovery(db, false);
    });
}

/** Restoring is the cure for a damaged database, so damage does not stop it. */
function restoreOverDamage(store: Store, file: string): string | null {
  try {
    return restoreBackup(store.db(), file);
  } catch (error) {
    const recovery = store.recoverFrom(error);
    if (!recovery) throw error;
    restoreBackup(store.db(), file);
    return recovery.setAsideIn;
  }
}
