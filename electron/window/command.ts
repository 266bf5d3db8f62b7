import { app, ipcMain } from 'electron';
import { runCommandLine } from '../cli/program.ts';
import { createGate } from './gate.ts';
import { printToPdf } from './print.ts';
import { servePages } from './protocol.ts';

/** The command line inside Electron: a PDF needs it, and a packaged app has no other Node. */
export async function runCommand(args: readonly string[]): Promise<void> {
  // Closing the page that was printed must not end the command.
  app.on('window-all-closed', () => {});
  await runCommandLine(args, {
    printPdf: async (store, route) => {
      await app.whenReady();
      servePages();
      ipcMain.handle('call', createGate(store));
      return printToPdf(route);
    },
  });
  process.stdout.write('', () => app.exit(Number(process.exitCode ?? 0)));
}
