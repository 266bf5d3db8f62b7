import { app, BrowserWindow, type IpcMainInvokeEvent, ipcMain } from 'electron';
import { type CallName, type Calls, calls, type Reply } from '../../core/api.ts';
import { languageAmong, say, type Translate, translator } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';
import { readSettings } from '../../db/settings.ts';
import { causeOf } from '../services/failure.ts';
import type { Handlers, Host } from './handler.ts';
import { appHandlers } from './handlers/app.ts';
import { careerHandlers } from './handlers/career.ts';
import { deskHandlers } from './handlers/desk.ts';
import { playHandlers } from './handlers/play.ts';
import { rostersHandlers } from './handlers/rosters.ts';
import { sharingHandlers } from './handlers/sharing.ts';
import { statsHandlers } from './handlers/stats.ts';
import { watchForChanges } from './notices.ts';
import { APP_ORIGIN } from './protocol.ts';

const handlers: Handlers<Calls> = {
  ...appHandlers,
  ...careerHandlers,
  ...deskHandlers,
  ...playHandlers,
  ...rostersHandlers,
  ...sharingHandlers,
  ...statsHandlers,
};

/** The only way from a page into the main process: it checks the sender, the name and the payload. */
export function openGate(db: Db): void {
  const announceChanges = watchForChanges(db);
  ipcMain.handle('call', async (event, name: unknown, input: unknown): Promise<Reply> => {
    const window = BrowserWindow.fromWebContents(event.sender);
    if (!window || !isOwnPage(event)) throw new Error('Unknown sender');
    if (typeof name !== 'string' || !Object.hasOwn(calls, name)) throw new Error('Unknown call');
    const t = windowTranslator(db);
    try {
      const handle = handlers[name as CallName] as (host: Host, input: unknown) => unknown;
      return { ok: true, value: await handle({ db, window, t }, calls[name as CallName].input.parse(input)) };
    } catch (error) {
      const cause = causeOf(error);
      if (cause.key === 'app.error.unexpected') console.error(error);
      return { ok: false, message: say(t, cause) };
    } finally {
      announceChanges();
    }
  });
}

function isOwnPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.origin === APP_ORIGIN;
}

function windowTranslator(db: Db): Translate {
  const { language } = readSettings(db);
  return translator(language === 'system' ? languageAmong(app.getPreferredSystemLanguages()) : language);
}
