import { Command, CommanderError } from 'commander';
import { writeStampOf } from '../../db/changes.ts';
import type { Db } from '../../db/connection.ts';
import manifest from '../../package.json' with { type: 'json' };
import { dataFolder } from '../data-folder.ts';
import { type Store, storeAt } from '../services/data/store.ts';
import { addBackupCommands } from './backup.ts';
import { addCreateCommand } from './create.ts';
import { fail, failOnLostOutput, openForCommand } from './data.ts';
import { addEntrantCommands } from './entrants.ts';
import { addExportCommand } from './export.ts';
import { addHallCommands } from './hall.ts';
import { addImportCommand } from './import.ts';
import { addMatchCommand } from './match.ts';
import { addPlanCommands } from './plan.ts';
import { addResultCommand } from './result.ts';
import { addSeasonCommand } from './season.ts';
import { addSimulateCommand } from './simulate.ts';
import type { Terminal } from './terminal.ts';
import { addTournamentFileCommands } from './tournament-file.ts';
import { addUndoCommands } from './undo.ts';
import { rewriteAfterCommand } from './web-page.ts';

const COMMANDS = [
  addCreateCommand,
  addSimulateCommand,
  addResultCommand,
  addPlanCommands,
  addEntrantCommands,
  addHallCommands,
  addSeasonCommand,
  addUndoCommands,
  addImportCommand,
  addExportCommand,
  addTournamentFileCommands,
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
  let stamp: string | undefined;
  const terminal: Terminal = {
    db: () => {
      db ??= openForCommand(store());
      stamp ??= writeStampOf(db);
      return db;
    },
    printPdf: (_db, route) => desktop.printPdf(store(), route),
  };
  for (const addCommand of COMMANDS) addCommand(program, terminal);
  addBackupCommands(program, store);

  failOnLostOutput();
  try {
    if (desktop.openWindow && isBare(args)) await desktop.openWindow();
    else await program.parseAsync(args, { from: 'user' });
    if (db?.open && writeStampOf(db) !== stamp) await rewriteAfterCommand(db);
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
