import { type Command, Option } from 'commander';
import { MAX_MINUTES, MIN_MINUTES } from '../../core/match/setup.ts';
import { Refusal } from '../../core/refusal.ts';
import { personKey } from '../../core/stats/match-row.ts';
import { NATIONS, teamLabel } from '../../core/teams/team.ts';
import { BUILT_IN_PLANS, leagueFormatSchema, PLAYOFF_SIZES } from '../../core/tournament/plan/built-in.ts';
import { isList, namesListedIn } from '../../core/tournament/plan/plan.ts';
import { RULE_BOOKS, type RuleBook } from '../../core/tournament/rules.ts';
import { stateOf } from '../../core/tournament/state.ts';
import { type Entrant, MAX_TABLES } from '../../core/tournament/tournament.ts';
import { listTeams } from '../../db/teams.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { createTournament, startingEntries } from '../services/desk/tournaments.ts';
import { createEvening } from '../services/hall/evenings.ts';
import { planNamed } from './named.ts';
import { english, type Terminal, tell, wholeNumber } from './terminal.ts';

interface Options {
  plan?: string;
  teams?: string;
  people?: string;
  tables?: number;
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
    .option('--plan <file|name>', `its phases: a JSON file, or one of ${BUILT_IN_PLANS.join(', ')}`)
    .option('--teams <list>', 'codes or names in seeding order, with commas (default: the six starting teams)')
    .addOption(new Option('--people <list>', 'people who play at real tables, in place of teams').conflicts('teams'))
    .option('--tables <n>', 'how many games can be played at once', wholeNumber(1, MAX_TABLES))
    .addOption(new Option('--rules <rules>', 'points and tie-breaks (default: iihf)').choices(RULE_BOOKS))
    .addOption(oneOf('--rounds <n>', 'how often each pair meets (default: 1)', [1, 2]))
    .addOption(oneOf('--playoff <n>', 'teams in the play-off (default: 4, or 2 of fewer than four)', PLAYOFF_SIZES))
    .addOption(oneOf('--best-of <n>', 'games in a play-off series (default: 1)', [1, 3, 5, 7]))
    .option('--minutes <n>', 'the length of a game (default: 5)', wholeNumber(MIN_MINUTES, MAX_MINUTES))
    .action((name: string, options: Options) => create(terminal, name, options));
}

async function create(terminal: Terminal, name: string, options: Options): Promise<void> {
  const { plan: planText, teams, people, tables, rules: book, minutes, ...counts } = options;
  const typed = (people ?? teams)?.split(',').filter((team) => team.trim() !== '');
  const plan = planText === undefined ? undefined : await planNamed(planText, (typed ?? NATIONS).length);
  const list = plan?.phases.find(isList);
  if (list) throw new Refusal('plan.refusal.value.rounds', { phase: list.name });
  const db = terminal.db();
  const known = new Set(listTeams(db).map(({ id }) => id));
  const numbers = Object.fromEntries(Object.entries(counts).map(([field, text]) => [field, Number(text)]));
  const rules = { book, minutes, ...leagueFormatSchema.partial().parse(numbers) };
  const entrants = (typed ?? (plan && namesListedIn(plan)))?.map((team) => ({ team })) ?? startingEntries(db);
  const spec = { name, plan, rules, tables };
  const id =
    people === undefined
      ? createTournament(db, { ...spec, entrants })
      : createEvening(db, { ...spec, people: (typed ?? []).map((person) => ({ name: person })) });
  const created = tournamentById(db, id);
  if (people !== undefined) tellOfNamesakes(typed ?? [], created.entrants);
  else
    for (const { team } of created.entrants)
      if (!known.has(team.id)) console.log(english('desk.cli.teamCreated', { team: teamLabel(team) }));
  const values = { name: created.name, teams: entrants.length, count: stateOf(created).fixtures.length };
  console.log(english(plan || people ? 'desk.cli.createdWithPlan' : 'desk.cli.created', values));
}

function tellOfNamesakes(typed: readonly string[], entrants: readonly Entrant[]): void {
  for (const same of Map.groupBy(entrants, (_, index) => personKey(typed[index] ?? '')).values()) {
    const names = same.map(({ team }) => team.name);
    if (names.length > 1) tell(english('club.cli.namesake', { name: names[0], names: names.join(', ') }));
  }
}

/** These describe one group and its play-off, so a plan takes their place. */
function oneOf(flags: string, description: string, numbers: readonly number[]): Option {
  return new Option(flags, description).choices(numbers.map(String)).conflicts('plan');
}
