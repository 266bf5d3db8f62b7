import { BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { type CallName, type Calls, calls, type Reply } from '../../core/api.ts';
import { Refusal } from '../../core/refusal.ts';
import { say, translator } from '../../core/text/translate.ts';
import { logFault } from '../log.ts';
import type { Store } from '../services/store.ts';
import type { Handlers, Host } from './handler.ts';
import { appHandlers } from './handlers/app.ts';
import { careerHandlers } from './handlers/career.ts';
import { deskHandlers } from './handlers/desk.ts';
import { playHandlers } from './handlers/play.ts';
import { rostersHandlers } from './handlers/rosters.ts';
import { sharingHandlers } from './handlers/sharing.ts';
import { statsHandlers } from './handlers/stats.ts';
import { windowLanguage } from './language.ts';
import { notify, watchForChanges } from './notices.ts';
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

export type Gate = (event: IpcMainInvokeEvent, name: unknown, input: unknown) => Promise<Reply>;

/** The only way from a page into the main process: it checks the sender, the name and the payload. */
export function createGate(store: Store): Gate {
  const announceChanges = watchForChanges(store);

  async function answer(window: BrowserWindow, name: CallName, input: unknown): Promise<Reply> {
    try {
      const handle = handlers[name] as (host: Host, input: unknown) => unknown;
      const host = { db: store.db(), window, t: translator(windowLanguage(store)) };
      return { ok: true, value: await handle(host, calls[name].input.parse(input)) };
    } catch (error) {
      if (!(error instanceof Refusal)) logFault(store.folder, error);
      const { cause, recovery } = store.explain(error);
      // Every page asks again, and finds a new database with the offer of a backup.
      if (recovery) setImmediate(notify, { kind: 'changed' });
      return { ok: false, message: say(translator(windowLanguage(store)), cause) };
    }
  }

  return async (event, name, input) => {
    const window = BrowserWindow.fromWebContents(event.sender);
    if (!window || !isOwnPage(event)) throw new Error('Unknown sender');
    if (typeof name !== 'string' || !Object.hasOwn(calls, name)) throw new Error('Unknown call');
    const reply = await answer(window, name as CallName, input);
    announceChanges();
    return reply;
  };
}

function isOwnPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.origin === APP_ORIGIN;
}
