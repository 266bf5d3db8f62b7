import { Command } from 'commander';
import { say } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';
import { dataFolder } from '../data-folder.ts';
import { causeOf } from '../services/failure.ts';
import { openStore } from '../services/store.ts';
import { addCreateCommand } from './create.ts';
import { addExportCommand } from './export.ts';
import { addImportCommand } from './import.ts';
import { addMatchCommand } from './match.ts';
import { addResultCommand } from './result.ts';
import { addSimulateCommand } from './simulate.ts';
import { english, type Terminal, tell } from './terminal.ts';

const program = new Command('shaibu').option('--data <dir>', 'the folder that holds the database');
let db: Db | undefined;
const terminal: Terminal = {
  db: () => {
    db ??= openStore(dataFolder(program.opts<{ data?: string }>().data));
    return db;
  },
};
for (const add of [
  addCreateCommand,
  addSimulateCommand,
  addResultCommand,
  addImportCommand,
  addExportCommand,
  addMatchCommand,
])
  add(program, terminal);

try {
  await program.parseAsync();
} catch (error) {
  tell(say(english, causeOf(error)));
  process.exitCode = 1;
} finally {
  db?.close();
}
