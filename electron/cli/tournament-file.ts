import type { Command } from 'commander';
import { say } from '../../core/text/translate.ts';
import { tournamentCalled } from '../services/desk/tournaments.ts';
import { english, type Terminal, tell } from './terminal.ts';

const service = (): Promise<typeof import('../services/desk/tournament-file.ts')> =>
  import('../services/desk/tournament-file.ts');

export function addTournamentFileCommands(program: Command, terminal: Terminal): void {
  program
    .command('save <name> <file>')
    .description('save one tournament, whole, to open on another computer')
    .action(async (name: string, file: string) => {
      await (await service()).saveTournament(terminal.db(), tournamentCalled(terminal.db(), name), file);
      tell(english('sharing.saved', { file }));
    });
  program
    .command('open <file>')
    .description('add a tournament that was saved to a file')
    .option('--as <name>', 'its name here')
    .action(async (file: string, { as }: { as?: string }) => {
      console.log(say(english, (await (await service()).openTournament(terminal.db(), file, as)).told));
    });
}
