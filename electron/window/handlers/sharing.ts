import { clipboard, nativeImage } from 'electron';
import type { sharingCalls } from '../../../core/api/sharing.ts';
import { closeBoard, openBoard } from '../board.ts';
import type { Handlers } from '../handler.ts';
import { paperIsReady, printOnPaper } from '../print.ts';
import { saveCard, savePaper, saveTable } from '../save-as.ts';

export const sharingHandlers: Handlers<typeof sharingCalls> = {
  exportTable: (host, { table, format }) => saveTable(host, table, format),
  savePaper,
  printPaper: (_host, paper) => printOnPaper({ screen: 'paper', paper }),
  paperTable: async ({ db, t }, query) => (await import('../../services/export/tables.ts')).paperTable(db, t, query),
  paperReady: ({ window }, failure) => paperIsReady(window, failure),
  saveCard: (host, { name, png }) => saveCard(host, name, png),
  copyCard: (_host, png) => clipboard.writeImage(nativeImage.createFromBuffer(Buffer.from(png))),
  closeBoard: ({ window }) => closeBoard(window),
  openBoard: ({ window }, tournamentId) => openBoard(window, tournamentId),
};
