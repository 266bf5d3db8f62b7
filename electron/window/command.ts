import { app } from 'electron';
import { runCommandLine } from '../cli/program.ts';
import { printToPdf } from './print.ts';
import { servePages } from './protocol.ts';
import { startServices } from './services-thread.ts';

/** The command line inside Electron: a PDF needs it, and a packaged app has no other Node. */
export async function runCommand(args: readonly string[]): Promise<void> {
  // Closing the page that was printed must not end the command.
  app.on('window-all-closed', () => {});
  await runCommandLine(args, {
    printPdf: async (store, route) => {
      await app.whenReady();
      servePages();
      const services = startServices(store.folder);
      return printToPdf(route).finally(services.stop);
    },
  });
  process.stdout.write('', () => app.exit(Number(process.exitCode ?? 0)));
}
