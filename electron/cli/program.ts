import { Command, CommanderError } from 'commander';
import { say } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';
import { isDamage } from '../../db/integrity.ts';
import manifest from '../../package.json' with { type: 'json' };
import { dataFolder } from '../data-folder.ts';
import { logFault } from '../log.ts';
import { backUpDaily } from '../services/backups.ts';
import { causeOf } from '../services/failure.ts';
import { type Store, storeAt } from '../services/store.ts';
import { addBackupCommands } from './backup.ts';
import { addCreateCommand } from './create.ts';
import { addExportCommand } from './export.ts';
import { addImportCommand } from './import.ts';
import { addMatchCommand } from './match.ts';
import { addResultCommand } from './result.ts';
import { addSimulateCommand } from './simulate.ts';
import { english, type Terminal, tell } from './terminal.ts';

const COMMANDS = [
  addCreateCommand,
  addSimulateCommand,
  addResultCommand,
  addImportCommand,
  addExportCommand,
  addMatchCommand,
];

/** These may follow a bare `shaibu`, and go on to the window. */
const CHROMIUM_FLAG =
  /^--(no-sandbox|disable-gpu|lang=|ozone-platform|force-device-scale-factor=|remote-debugging-port=)/;

/** What only Electron can do. */
export interface Desktop {
  printPdf(store: Store, route: Parameters<Terminal['printPdf']>[1]): Promise<Uint8Array>;
  /** What a call with no command does. */
  openWindow?: () => Promise<void>;
}

/** Runs one command, and sets the exit code if it fails. */
export async function runCommandLine(args: readonly string[], desktop: Desktop): Promise<void> {
  const program = new Command('shaibu')
    .description('Table hockey game and tournament manager. With no command, it opens the window.')
    .version(manifest.version)
    .option('--data <dir>', 'the data folder (default: SHAIBU_DATA, or your user-data folder)')
    .exitOverride();
  let opened: Store | undefined;
  const store = (): Store => {
    opened ??= storeAt(dataFolder(program.opts<{ data?: string }>().data));
    return opened;
  };
  let db: Db | undefined;
  const terminal: Terminal = {
    db: () => {
      db ??= openWithDailyBackup(store());
      return db;
    },
    printPdf: (_db, route) => desktop.printPdf(store(), route),
  };
  for (const addCommand of COMMANDS) addCommand(program, terminal);
  addBackupCommands(program, store);

  // A reader such as `head` may stop early, which is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    if (desktop.openWindow && isBare(args)) await desktop.openWindow();
    else await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has already printed its own message.
    if (error instanceof CommanderError) process.exitCode = error.exitCode;
    else fail(store(), error);
  } finally {
    opened?.close();
  }
}

function isBare(args: readonly string[]): boolean {
  const { operands, unknown } = new Command().option('--data [dir]').parseOptions([...args]);
  return operands.length + unknown.filter((arg) => !CHROMIUM_FLAG.test(arg)).length === 0;
}

function openWithDailyBackup(store: Store): Db {
  const db = store.db();
  try {
    backUpDaily(db);
  } catch (error) {
    if (isDamage(error)) throw error;
    // A full disk must not stop an export to another one.
    logFault(store.folder, error);
  }
  return db;
}

function fail(store: Store, error: unknown): void {
  process.exitCode = 1;
  const recovery = store.recoverFrom(error);
  if (recovery) {
    const advice = recovery.backup
      ? english('app.data.offerCommand', { file: recovery.backup.file })
      : english('app.data.noBackup');
    tell(`${english('app.data.damaged', { folder: recovery.setAsideIn })} ${advice}`);
    return;
  }
  const cause = causeOf(error, store.folder);
  if (cause.key === 'app.error.unexpected') logFault(store.folder, error);
  tell(say(english, cause));
}
