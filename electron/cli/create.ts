import { type Command, Option } from 'commander';
import { MAX_MINUTES, MIN_MINUTES } from '../../core/match/setup.ts';
import { teamLabel } from '../../core/teams/team.ts';
import { PLAYOFF_SIZES, RULE_BOOKS, type RuleBook, rulesSchema, SERIES_LENGTHS } from '../../core/tournament/rules.ts';
import { listTeams } from '../../db/teams.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { createTournament, startingEntries } from '../services/tournaments.ts';
import { english, type Terminal, wholeNumber } from './terminal.ts';

interface Options {
  teams?: string;
  rules?: RuleBook;
  rounds?: string;
  playoff?: string;
  bestOf?: string;
  minutes?: number;
}

export function addCreateCommand(program: Command, terminal: Terminal): void {
  program
    .command('create')
    .description('start a tournament')
    .argument('<name>')
    .option('--teams <list>', 'codes or names in seeding order, with commas (default: the six starting teams)')
    .addOption(new Option('--rules <rules>', 'points and tie-breaks (default: iihf)').choices(RULE_BOOKS))
    .addOption(oneOf('--rounds <n>', 'how often each pair meets (default: 1)', [1, 2]))
    .addOption(oneOf('--playoff <n>', 'teams in the play-off (default: 4, or 2 of fewer than four)', PLAYOFF_SIZES))
    .addOption(oneOf('--best-of <n>', 'games in a play-off series (default: 1)', SERIES_LENGTHS))
    .option('--minutes <n>', 'the length of a game (default: 5)', wholeNumber(MIN_MINUTES, MAX_MINUTES))
    .action((name: string, { teams, rules: book, minutes, ...counts }: Options) => {
      const db = terminal.db();
      const known = new Set(listTeams(db).map(({ id }) => id));
      const numbers = Object.fromEntries(Object.entries(counts).map(([field, text]) => [field, Number(text)]));
      const rules = rulesSchema.partial().parse({ book, minutes, ...numbers });
      const named = teams?.split(',').filter((team) => team.trim() !== '');
      const entrants = named?.map((team) => ({ team })) ?? startingEntries(db);
      const created = tournamentById(db, createTournament(db, { name, entrants, rules }));
      for (const { team } of created.entrants)
        if (!known.has(team.id)) console.log(english('desk.cli.teamCreated', { team: teamLabel(team) }));
      const values = { name: created.name, teams: entrants.length, count: created.group.length };
      console.log(english('desk.cli.created', values));
    });
}

function oneOf(flags: string, description: string, numbers: readonly number[]): Option {
  return new Option(flags, description).choices(numbers.map(String));
}
