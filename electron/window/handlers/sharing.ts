import type { sharingCalls } from '../../../core/api/sharing.ts';
import type { Handlers } from '../handler.ts';
import { savePaper, savePicture, saveTable, saveTablePdf } from '../save-as.ts';

export const sharingHandlers: Handlers<typeof sharingCalls> = {
  exportTable: (host, { table, format }) => saveTable(host, table, format),
  savePaper,
  saveTablePdf,
  printPaper: ({ desktop }, paper) => desktop.printOnPaper({ screen: 'paper', paper }),
  paperTable: async ({ db, t }, query) => (await import('../../services/export/tables.ts')).paperTable(db, t, query),
  paperReady: ({ desktop }, failure) => desktop.paperIsReady(failure),
  saveCard: (host, { name, png }) => savePicture(host, name, 'png', png),
  saveVideo: (host, { name, mp4 }) => savePicture(host, name, 'mp4', mp4),
  closeBoard: ({ desktop }) => desktop.closeBoard(),
  openBoard: ({ desktop }, tournamentId) => desktop.openBoard(tournamentId),
};
