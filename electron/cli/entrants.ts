import { type Command, Option } from 'commander';
import { Refusal } from '../../core/refusal.ts';
import { teamLabel } from '../../core/teams/team.ts';
import { consequenceLines, undoesAnything } from '../../core/tournament/consequences.ts';
import { LEAVING_KINDS, type LeavingKind } from '../../core/tournament/tournament.ts';
import type { Db } from '../../db/connection.ts';
import { teamById } from '../../db/teams.ts';
import { joinLate, type WithdrawalRequest, withdraw, withdrawalConsequences } from '../services/desk/entrants.ts';
import { withAgreement, YES } from './agreement.ts';
import { entrantNamed, findEntrant, tournamentNamed } from './named.ts';
import { english, type Terminal } from './terminal.ts';

export function addEntrantCommands(program: Command, terminal: Terminal): void {
  program
    .command('withdraw')
    .description('take an entrant out of a tournament')
    .argument('<name>', 'the tournament')
    .argument('<entrant>')
    .addOption(new Option('--games <kind>', 'what becomes of its games').choices(LEAVING_KINDS).default('kept'))
    .option('--redraw', 'draw its phase again without it, if that has no result yet')
    .option('--yes', 'agree where this takes back a result, a place or a draw')
    .action((name: string, who: string, options: { games: LeavingKind; redraw?: boolean; yes?: boolean }) => {
      const db = terminal.db();
      const tournament = tournamentNamed(db, name);
      leave(db, tournament.id, { ...options, teamId: entrantNamed(tournament, who).team.id });
    });

  program
    .command('join')
    .description('add a latecomer, or bring back one who has withdrawn')
    .argument('<name>', 'the tournament')
    .argument('<entrant>')
    .option(...YES)
    .action((name: string, who: string, { yes }: { yes?: boolean }) => {
      const db = terminal.db();
      const tournament = tournamentNamed(db, name);
      const known = findEntrant(tournament, who);
      if (known?.withdrawal) return leave(db, tournament.id, { teamId: known.team.id, games: null, yes });
      const teamId = withAgreement(yes, (agreed) => joinLate(db, tournament.id, { team: who }, agreed));
      console.log(english('desk.cli.joined', { team: teamLabel(teamById(db, teamId)), name: tournament.name }));
    });
}

function leave(db: Db, tournamentId: number, { yes, ...request }: WithdrawalRequest & { yes?: boolean }): void {
  const consequences = withdrawalConsequences(db, tournamentId, request);
  const lines = consequenceLines(english, consequences)
    .flatMap(({ text, items }) => [text, ...items.map((item) => `  ${item}`)])
    .join('\n');
  if (!yes && undoesAnything(consequences)) throw new Refusal('desk.cli.agreeFirst', { lines });
  withdraw(db, tournamentId, request.teamId, request.games, yes, request.redraw);
  console.log(lines);
}
