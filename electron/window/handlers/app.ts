import type { appCalls } from '../../../core/api/app.ts';
import { revert, undoState } from '../../../db/changes.ts';
import { pendingRecovery } from '../../../db/recovery.ts';
import { saveSettings } from '../../../db/settings.ts';
import { writeBackup } from '../../services/data/backups.ts';
import { answerRecovery } from '../../services/data/recovery.ts';
import { restoreBackup } from '../../services/data/restore.ts';
import { chooseFileToOpen, chooseFileToSave, type FileFilter } from '../dialogs.ts';
import type { Handlers, Host } from '../handler.ts';

export const appHandlers: Handlers<typeof appCalls> = {
  saveSettings: ({ db }, settings) => saveSettings(db, settings),
  recovery: ({ db }) => pendingRecovery(db),
  answerRecovery: ({ db }, { restore }) => answerRecovery(db, restore),
  backUp: async (host) => {
    const file = await chooseFileToSave(host, `Shaibu ${new Date().toISOString().slice(0, 10)}.db`, backupFiles(host));
    if (file) writeBackup(host.db, file);
    return file;
  },
  restore: async (host) => {
    const file = await chooseFileToOpen(host, backupFiles(host));
    if (file) restoreBackup(host.db, file);
    return file !== null;
  },
  undoState: ({ db }) => undoState(db),
  undo: ({ db }) => revert(db, 'undo'),
  redo: ({ db }) => revert(db, 'redo'),
  toggleFullScreen: ({ desktop }) => desktop.toggleFullScreen(),
  keepAwake: ({ desktop }, isNeeded) => desktop.keepAwake(isNeeded),
  logFault: (_host, text) => console.error(text),
};

function backupFiles({ t }: Host): FileFilter[] {
  return [
    { name: t('app.data.backupFiles'), extensions: ['db'] },
    { name: '*', extensions: ['*'] },
  ];
}
