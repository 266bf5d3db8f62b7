import type { BrowserWindow } from 'electron';
import type { z } from 'zod';
import type { Call, OutputOf } from '../../core/api/call.ts';
import type { Translate } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';

/** What a call is answered with. */
export interface Host {
  db: Db;
  /** The window that called. */
  window: BrowserWindow;
  t: Translate;
}

export type Handlers<Of extends Record<string, Call>> = {
  [Name in keyof Of]: (
    host: Host,
    input: z.output<Of[Name]['input']>,
  ) => OutputOf<Of[Name]> | Promise<OutputOf<Of[Name]>>;
};
