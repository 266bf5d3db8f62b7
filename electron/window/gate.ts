import { type Call, packedAnswer, type Reply } from '../../core/api/call.ts';
import { menuCalls } from '../../core/api/menu.ts';
import { Refusal } from '../../core/refusal.ts';
import { type Language, languageAmong, say, translator } from '../../core/text/translate.ts';
import { tableNames } from '../../db/connection.ts';
import { withTablesRead } from '../../db/read-tables.ts';
import { readSettings } from '../../db/settings.ts';
import { logFault } from '../log.ts';
import type { Store } from '../services/data/store.ts';
import type { Host } from './handler.ts';
import { menuHandlers } from './handlers/menu.ts';
import { noteCall } from './lull.ts';
import { desktopOf, mainThread } from './main-thread.ts';
import { notify, watchForChanges } from './notices.ts';

/** Some calls, with what answers each. */
interface Contract {
  calls: Record<string, Call>;
  handlers: Record<string, (host: Host, input: never) => unknown>;
}

const MENU: Contract = { calls: menuCalls, handlers: menuHandlers };

/** The window whose page called, which the main thread has checked, and the system's languages. */
interface Caller {
  windowId: number;
  locales: string[];
}

/** The only way from a page to the services: it checks the call's name and its payload. */
export function createGate(store: Store): (caller: Caller, name: unknown, input: unknown) => Promise<Reply> {
  const announceChanges = watchForChanges(store);
  let spoken: Language | undefined;

  /** The chosen language, or the system's, which also serves while the database cannot be read. */
  function followLanguage(systemLanguage: Language): Language {
    const chosen = store.isOpen() ? readSettings(store.db()).language : 'system';
    const language = chosen === 'system' ? systemLanguage : chosen;
    if (language === spoken) return language;
    void mainThread.speak(language);
    // Some answers hold words.
    if (spoken) notify({ kind: 'changed' });
    spoken = language;
    return language;
  }

  return async ({ windowId, locales }, name, input) => {
    if (typeof name !== 'string') throw new Error('Unknown call');
    // In the bundle this import ends before the next message is read, so calls keep their order.
    const { calls, handlers }: Contract = Object.hasOwn(MENU.calls, name) ? MENU : await import('./handlers/all.ts');
    if (!Object.hasOwn(calls, name)) throw new Error('Unknown call');
    const systemLanguage = languageAmong(locales);
    try {
      const db = store.db();
      // A database that was only just opened is watched from here on.
      announceChanges();
      const host = { db, t: translator(followLanguage(systemLanguage)), systemLanguage, desktop: desktopOf(windowId) };
      const handle = handlers[name] as (host: Host, input: unknown) => unknown;
      const call = calls[name] as Call;
      const payload = call.input.parse(input);
      const { value, tables } = await withTablesRead(tableNames(db), () => handle(host, payload));
      return { ok: true, tables, ...packedAnswer(call, value) };
    } catch (error) {
      if (!(error instanceof Refusal)) logFault(store.folder, error);
      const { cause, recovery } = store.explain(error);
      // Every page asks again, and finds a new database with the offer of a backup.
      if (recovery) notify({ kind: 'changed' });
      return { ok: false, message: say(translator(followLanguage(systemLanguage)), cause) };
    } finally {
      noteCall();
      announceChanges();
    }
  };
}
