import type { BrowserWindow } from 'electron';
import type { z } from 'zod';
import type { Call, OutputOf } from '../../core/api/call.ts';
import type { Language, Translate } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';
import type { desktop } from './desktop.ts';
import type { Remote } from './thread-link.ts';

type WithoutWindow<Work> = Work extends (window: BrowserWindow, ...args: infer Args) => infer Result
  ? (...args: Args) => Result
  : never;

/** What a call is answered with. Handlers run on the services' thread, where there is no Electron. */
export interface Host {
  db: Db;
  t: Translate;
  systemLanguage: Language;
  /** Acts on the main thread, for the window that called. */
  desktop: Remote<{ [Name in keyof typeof desktop]: WithoutWindow<(typeof desktop)[Name]> }>;
}

export type Handlers<Of extends Record<string, Call>> = {
  [Name in keyof Of]: (
    host: Host,
    input: z.output<Of[Name]['input']>,
  ) => OutputOf<Of[Name]> | Promise<OutputOf<Of[Name]>>;
};
