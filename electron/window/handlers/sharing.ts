import type { sharingCalls } from '../../../core/api/sharing.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { openTournament, saveTournament } from '../../services/desk/tournament-file.ts';
import { chooseFileToOpen } from '../dialogs.ts';
import type { Handlers } from '../handler.ts';
import { saveAs, savePaper, savePicture, saveTable, saveTablePdf } from '../save-as.ts';

export const sharingHandlers: Handlers<typeof sharingCalls> = {
  exportTable: (host, { table, format }) => saveTable(host, table, format),
  savePaper,
  saveTablePdf,
  printPaper: ({ desktop }, paper) => desktop.printOnPaper({ screen: 'paper', paper }),
  paperTable: async ({ db, t }, query) => (await import('../../services/export/tables.ts')).paperTable(db, t, query),
  paperReady: ({ desktop }, failure) => desktop.paperIsReady(failure),
  saveCard: (host, { name, png }) => savePicture(host, name, 'png', png),
  saveVideo: (host, { name, mp4 }) => savePicture(host, name, 'mp4', mp4),
  saveTournament: (host, id) =>
    saveAs(host, tournamentById(host.db, id).name, 'shaibu', (file) => saveTournament(host.db, id, file)),
  openTournament: async (host) => {
    const file = await chooseFileToOpen(host, [{ name: host.t('sharing.format.shaibu'), extensions: ['shaibu'] }]);
    return file ? openTournament(host.db, file) : null;
  },
  closeBoard: ({ desktop }) => desktop.closeBoard(),
  openBoard: ({ desktop }, tournamentId) => desktop.openBoard(tournamentId),
};
