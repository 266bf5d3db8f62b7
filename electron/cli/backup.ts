import { resolve } from 'node:path';
import type { Command } from 'commander';
import { writeBackup } from '../services/backups.ts';
import { readBackup, restoreBackup } from '../services/restore.ts';
import type { Store } from '../services/store.ts';
import { english, tell } from './terminal.ts';

export function addBackupCommands(program: Command, store: () => Store): void {
  program
    .command('backup <file>')
    .description('save everything to one file')
    .action((file: string) => {
      writeBackup(store().db(), resolve(file));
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
