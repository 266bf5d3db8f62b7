import type { Command } from 'commander';
import { teamLabel } from '../../core/teams/team.ts';
import { gameLine } from '../../core/tournament/game-line.ts';
import { stateOf } from '../../core/tournament/state.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { tournamentCalled } from '../services/desk/tournaments.ts';
import { simulateTournament } from '../simulation/run.ts';
import { freshSeed } from '../simulation/seed.ts';
import { english, type Terminal, tell, wholeNumber } from './terminal.ts';

const { MAX_SAFE_INTEGER } = Number;

export function addSimulateCommand(program: Command, terminal: Terminal): void {
  program
    .command('simulate')
    .description('have the computer play the remaining games')
    .argument('<name>')
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(-MAX_SAFE_INTEGER, MAX_SAFE_INTEGER))
    .option('--games <n>', 'only the next so many', wholeNumber(1, MAX_SAFE_INTEGER))
    .action(async (name: string, { seed = freshSeed(), games }: { seed?: number; games?: number }) => {
      const db = terminal.db();
      const id = tournamentCalled(db, name);
      const saved = new Set<number>();
      await simulateTournament(db, id, {
        scope: 'all',
        seed,
        limit: games,
        onSaved: (fixtureId, done, left) => {
          saved.add(fixtureId);
          tell(english('desk.cli.progress', { done, total: done + left }));
        },
      });
      // In the order of the schedule, so that the same seed prints the same.
      const { fixtures, podium } = stateOf(tournamentById(db, id));
      for (const game of fixtures) if (saved.has(game.id)) console.log(gameLine(english, game));
      if (saved.size === 0) tell(english('desk.cli.nothingLeft'));
      if (podium) console.log(english('desk.cli.champion', { team: teamLabel(podium.gold.team) }));
    });
}
