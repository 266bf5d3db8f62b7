import type { Command } from 'commander';
import { say } from '../../core/text/translate.ts';
import { revert } from '../../db/changes.ts';
import { english, type Terminal } from './terminal.ts';

export function addUndoCommands(program: Command, terminal: Terminal): void {
  program
    .command('undo')
    .description('take back the last change, whether the window or a command made it')
    .action(() => console.log(english('app.undone', { change: say(english, revert(terminal.db(), 'undo')) })));
  program
    .command('redo')
    .description('make the last undone change again')
    .action(() => console.log(english('app.redone', { change: say(english, revert(terminal.db(), 'redo')) })));
}
