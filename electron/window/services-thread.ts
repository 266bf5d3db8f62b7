import { Worker } from 'node:worker_threads';
import { app, BrowserWindow, type IpcMainInvokeEvent, ipcMain } from 'electron';
import type { Notice } from '../../core/api.ts';
import type { Language, Phrase } from '../../core/text/translate.ts';
import { logFault } from '../log.ts';
import { workerFile } from '../worker-file.ts';
import type { desktop } from './desktop.ts';
import { APP_ORIGIN } from './protocol.ts';
import type { Services } from './services.worker.ts';
import { linkThreads, type Remote } from './thread-link.ts';
import { tellWindows } from './windows.ts';

/** What the services' thread may ask of this one. */
export interface MainThread {
  tellWindows(notice: Notice): void;
  speak(language: Language): void;
  /** A refusal comes back as a value, because a thrown one would lose its key between the threads. */
  onDesktop(windowId: number, name: string, args: unknown[]): Promise<{ value: unknown } | { refusal: Phrase }>;
}

interface ServicesThread {
  startChores(): void;
  /** Closes the database, after the calls already made. */
  stop(): Promise<void>;
}

/**
 * Answers the pages' calls from a worker, so that no query holds up the windows' input, which passes through this thread.
 * `speak` is told the user's language, at first and whenever it changes.
 */
export function startServices(folder: string, speak: (language: Language) => void = () => {}): ServicesThread {
  let running: Remote<Services> | undefined;
  const services = (): Remote<Services> => {
    if (running) return running;
    const worker = new Worker(workerFile(import.meta.filename, 'services'), { workerData: folder });
    worker.on('error', (error) => logFault(folder, error));
    // Should it ever run out of memory, the next call starts another.
    worker.on('exit', () => {
      running = undefined;
    });
    running = linkThreads<Services>(worker, { tellWindows, speak, onDesktop } satisfies MainThread);
    return running;
  };
  services();

  ipcMain.handle('call', (event, name, input) => {
    const window = BrowserWindow.fromWebContents(event.sender);
    if (!window || !isOwnPage(event)) throw new Error('Unknown sender');
    // `--lang` shows in the locale alone.
    const locales = [app.getLocale(), ...app.getPreferredSystemLanguages()];
    return services().answer({ windowId: window.id, locales }, name, input);
  });
  return {
    startChores: () => void services().startChores(),
    // The thread ends in place of an answer.
    stop: async () => running?.end().catch(() => {}),
  };
}

function isOwnPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.origin === APP_ORIGIN;
}

async function onDesktop(windowId: number, name: string, args: unknown[]): ReturnType<MainThread['onDesktop']> {
  const [loaded, { Refusal }] = await Promise.all([import('./desktop.ts'), import('../../core/refusal.ts')]);
  const window = BrowserWindow.fromId(windowId);
  // Its page is gone, and waits for nothing.
  if (!window) return { value: undefined };
  try {
    const work = loaded.desktop[name as keyof typeof desktop] as (window: BrowserWindow, ...args: unknown[]) => unknown;
    return { value: await work(window, ...args) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: { key: error.key, values: error.values } };
    throw error;
  }
}
