import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { Route } from '../../core/route.ts';
import { keepAwake } from './awake.ts';
import { closeBoard, openBoard } from './board.ts';
import { paperIsReady, printOnPaper, printToPdf } from './print.ts';

/** All that a handler needs of Electron. Each takes the calling window first, and takes and gives only plain data. */
export const desktop = {
  askFileToOpen: async (window: BrowserWindow, defaultPath: string, filters: FileFilter[]) => {
    const choice = await dialog.showOpenDialog(window, { defaultPath, filters, properties: ['openFile'] });
    return choice.canceled ? undefined : choice.filePaths[0];
  },
  askFileToSave: async (window: BrowserWindow, defaultPath: string, filters: FileFilter[]) => {
    const properties = ['showOverwriteConfirmation' as const];
    const choice = await dialog.showSaveDialog(window, { defaultPath, filters, properties });
    return choice.canceled ? undefined : choice.filePath;
  },
  documentsFolder: () => app.getPath('documents'),
  /** For numbers and dates, which may follow another country than the language does. */
  regionalLocale: () => app.getSystemLocale(),
  toggleFullScreen: (window: BrowserWindow) => window.setFullScreen(!window.isFullScreen()),
  keepAwake,
  openBoard,
  closeBoard,
  paperIsReady,
  printToPdf: (_window: BrowserWindow, route: Route) => printToPdf(route),
  printOnPaper: (_window: BrowserWindow, route: Route) => printOnPaper(route),
};
