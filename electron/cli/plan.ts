import type { Command } from 'commander';
import { teamLabel } from '../../core/teams/team.ts';
import { gameLine } from '../../core/tournament/game-line.ts';
import { planOf } from '../../core/tournament/plan/stored.ts';
import { stateOf } from '../../core/tournament/state.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { planText } from '../files/plan-file.ts';
import { drawRound, setPlan } from '../services/desk/plans.ts';
import { withAgreement, YES } from './agreement.ts';
import { phaseNamed, planNamed, tournamentNamed } from './named.ts';
import { english, type Terminal, tell } from './terminal.ts';

export function addPlanCommands(program: Command, terminal: Terminal): void {
  program
    .command('plan')
    .description('print the plan, or change the phases that have not begun')
    .argument('<name>', 'the tournament')
    .option('--set <file|name>', 'the whole new plan: a JSON file, or a built-in plan')
    .option(...YES)
    .action(async (name: string, { set, yes }: { set?: string; yes?: boolean }) => {
      const db = terminal.db();
      const { id, entrants } = tournamentNamed(db, name);
      if (set !== undefined) {
        const plan = await planNamed(set, entrants.length);
        withAgreement(yes, (agreed) => setPlan(db, id, plan, agreed));
      }
      process.stdout.write(planText(planOf(tournamentById(db, id))));
    });

  program
    .command('draw')
    .description('pair the next Swiss round')
    .argument('<name>', 'the tournament')
    .option('--phase <phase>', 'where several are ready for one')
    .action((name: string, { phase }: { phase?: string }) => {
      const db = terminal.db();
      const tournament = tournamentNamed(db, name);
      const drawn = drawRound(db, tournament.id, phase === undefined ? undefined : phaseNamed(tournament, phase).id);
      const state = stateOf(tournamentById(db, tournament.id)).phases.find(({ id }) => id === drawn.phase);
      tell(english('desk.cli.drawn', { round: drawn.round, rounds: state?.swiss?.total }));
      for (const game of state?.fixtures ?? []) if (game.round === drawn.round) console.log(gameLine(english, game));
      for (const { round, entrant } of state?.swiss?.byes ?? [])
        if (round === drawn.round) console.log(english('desk.cli.bye', { team: teamLabel(entrant.team) }));
    });
}
