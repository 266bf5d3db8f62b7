import { lossOf, type Recovery } from '../../core/api/app.ts';
import { say } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';
import { isDamage } from '../../db/integrity.ts';
import { pendingRecovery } from '../../db/recovery.ts';
import { logFault } from '../log.ts';
import { backUpDaily } from '../services/data/backups.ts';
import { causeOf } from '../services/data/failure.ts';
import type { Store } from '../services/data/store.ts';
import { english, tell } from './terminal.ts';

/** Every command that uses the data makes the day's backup, and repeats an offer that nobody has answered. */
export function openForCommand(store: Store): Db {
  const db = store.db();
  try {
    backUpDaily(db);
  } catch (error) {
    if (isDamage(error)) throw error;
    // A full disk must not stop an export to another one.
    logFault(store.folder, error);
  }
  const recovery = pendingRecovery(db);
  if (recovery) tellOffer(recovery);
  return db;
}

export function fail(store: Store, error: unknown): void {
  process.exitCode = 1;
  const { cause, recovery } = store.explain(error);
  if (cause.key === 'app.error.unexpected') logFault(store.folder, error);
  if (recovery) tellOffer(recovery);
  else tell(say(english, cause));
}

/** A reader such as `head` may stop early, which is no failure. */
export function failOnLostOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    tell(english('app.error.outputLost', { cause: say(english, causeOf(error, english('app.error.output'))) }));
    process.exit(1);
  });
}

function tellOffer(recovery: Recovery): void {
  const { backup } = recovery;
  const advice = backup ? english('app.data.offerCommand', { file: backup.file }) : english('app.data.noBackup');
  tell([say(english, lossOf(recovery)), advice, english('app.data.afreshCommand')].join('\n'));
}
