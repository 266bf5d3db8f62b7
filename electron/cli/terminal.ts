import { InvalidArgumentError } from 'commander';
import type { Route } from '../../core/route.ts';
import { type Translate, translator } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';

/** What a command works with. */
export interface Terminal {
  /** Opens the data folder on first use. */
  db(): Db;
  /** Outside Electron this hands the whole command over to it, so nothing may be printed or written before. */
  printPdf(db: Db, route: Route): Promise<Uint8Array>;
}

/** Scripts read the command line's words, so they stay English. */
export const english: Translate = translator('en');

/** Progress and messages: standard output is for results alone. */
export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(english('app.error.wholeNumber', { min, max }));
  };
}
