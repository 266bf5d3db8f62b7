import type { Command } from 'commander';
import { revert } from '../../db/changes.ts';
import { english, type Terminal } from './terminal.ts';

export function addUndoCommands(program: Command, terminal: Terminal): void {
  program
    .command('undo')
    .description('take back the last change, whether the window or a command made it')
    .action(() => console.log(english('app.undone', { change: revert(terminal.db(), 'undo').en })));
  program
    .command('redo')
    .description('make the last undone change again')
    .action(() => console.log(english('app.redone', { change: revert(terminal.db(), 'redo').en })));
}
