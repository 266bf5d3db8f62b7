import { type Command, InvalidArgumentError, Option } from 'commander';
import { FIELDS, type ImportKind } from '../../core/import/fields.ts';
import {
  ACTIONS,
  DATE_ORDERS,
  ENCODINGS,
  type Imported,
  type ImportOptions,
  type ImportPreview,
  importOptionsSchema,
  newTeamsText,
} from '../../core/import/request.ts';
import { Refusal } from '../../core/refusal.ts';
import { say, type TextKey } from '../../core/text/translate.ts';
import { RULE_BOOKS } from '../../core/tournament/rules.ts';
import { english, type Terminal, tell } from './terminal.ts';

interface Flags extends Pick<ImportOptions, 'team' | 'replace' | 'tournament' | 'encoding' | 'sheet'> {
  column?: ImportOptions['columns'];
  header: boolean;
  rules?: ImportOptions['book'];
  dates?: ImportOptions['dateOrder'];
  yes?: boolean;
  dryRun?: boolean;
}

/** The option that answers a problem. */
const REMEDIES: Partial<Record<TextKey, string>> = {
  'rosters.import.missing.name': '--column name=HEADER',
  'rosters.import.missing.home': '--column home=HEADER',
  'rosters.import.missing.away': '--column away=HEADER',
  'rosters.import.missing.home_goals': '--column home_goals=HEADER',
  'rosters.import.missing.away_goals': '--column away_goals=HEADER',
  'rosters.import.problem.twoColumns': '--column FIELD=LETTER',
  'rosters.import.problem.encoding': '--encoding NAME',
  'rosters.import.problem.noTeam': '--team CODE',
  'rosters.import.problem.teamNotInFile': '--column team= to put every row in that team',
  'rosters.import.problem.severalTournaments': '--column tournament= to take every row',
  'rosters.import.problem.notPaired': '--column stage= to count every row as a group game',
  'rosters.import.problem.outdates': '--yes',
  'rosters.import.cell.dateOrder': '--dates dmy or --dates mdy',
  'desk.refusal.noDraws': '--rules table-hockey for a new tournament with draws',
};

export function addImportCommand(program: Command, terminal: Terminal): void {
  const command = program.command('import').description('read rosters or results from a CSV, TSV or XLSX file');
  const add = (kind: ImportKind): Command =>
    command
      .command(kind)
      .argument('<file>')
      .option('--column <field=header>', `match a column to one of: ${FIELDS[kind].join(', ')}`, columnsOf(kind))
      .option('--no-header', 'the first row is data; name columns by letter')
      .addOption(new Option('--encoding <name>', 'how a text file is encoded').choices(ENCODINGS))
      .option('--sheet <name>', 'the sheet of a workbook')
      .option('--dry-run', 'list the changes and make none')
      .action((file: string, flags: Flags) => importFile(terminal, kind, file, flags));
  add('results')
    .description('record games in a tournament, which is created if it is new')
    .requiredOption('--tournament <name>', 'the tournament that takes the games')
    .addOption(new Option('--rules <book>', 'the rules of a new tournament').choices(RULE_BOOKS))
    .addOption(new Option('--dates <order>', 'how to read a date such as 01/02/2024').choices(DATE_ORDERS))
    .option('--yes', 'set aside played games that the results outdate');
  add('roster')
    .description('add players to teams, and update those who are there')
    .option('--team <code>', 'the team that takes the players')
    .option('--replace', 'retire players of the listed teams who are not in the file');
}

function columnsOf(kind: ImportKind): (text: string, earlier: Flags['column']) => Flags['column'] {
  return (text, earlier) => {
    const [, name, header = ''] = /^([^=]*)=(.*)$/.exec(text) ?? [];
    const field = FIELDS[kind].find((known) => known === name?.trim().toLowerCase());
    if (!field)
      throw new InvalidArgumentError(`Write FIELD=HEADER, where FIELD is one of: ${FIELDS[kind].join(', ')}.`);
    return { ...earlier, [field]: header || null };
  };
}

async function importFile(terminal: Terminal, kind: ImportKind, file: string, flags: Flags): Promise<void> {
  const { column: columns, rules: book, dates: dateOrder, yes: setAside } = flags;
  const options = importOptionsSchema.parse({
    ...flags,
    kind,
    columns,
    book,
    dateOrder,
    setAside,
    headerless: !flags.header,
  });
  const { bytesOfFile } = await import('../files/import-file.ts');
  const { ImportRefusal, previewImport, runImport } = await import('../services/import.ts');
  const bytes = await bytesOfFile(file);
  try {
    const outcome = await (flags.dryRun ? previewImport : runImport)(terminal.db(), english, bytes, options);
    if (outcome.problems.length > 0) throw new ImportRefusal(english, outcome);
    report(kind, outcome);
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
    const problems = [error.values.problems, ...adviceOn(error.preview)].join('\n');
    throw new Refusal(error.key, { problems });
  }
}

function adviceOn({ problems, columns }: ImportPreview): string[] {
  const remedies = [...new Set(problems.flatMap(({ cause }) => REMEDIES[cause.key] ?? []))];
  const advice = remedies.length > 0 ? [`Use ${remedies.join(' ')}.`] : [];
  const asksForHeader = remedies.some((remedy) => remedy.endsWith('HEADER'));
  return asksForHeader ? [`The file has: ${columns.map(({ title }) => title).join(', ')}.`, ...advice] : advice;
}

/** Changes are listed, since nobody has seen a preview; additions only in a dry run. */
function report(kind: ImportKind, outcome: ImportPreview | Imported): void {
  const { counts, lines, newTeams, notes, sheet, sheets, encoding } = outcome;
  const isDone = 'destination' in outcome;
  if (sheets.length > 1) tell(`Read the sheet “${sheet}” of: ${sheets.join(', ')}.`);
  if (encoding && !encoding.startsWith('utf')) tell(`Read as ${encoding}.`);
  for (const note of notes) tell(say(english, note));
  if (newTeams.length > 0) tell(newTeamsText(english, outcome));
  for (const { action, subject, before, after } of lines) {
    if (action === 'keep' || (action === 'add' && isDone)) continue;
    console.log(
      `${english(`rosters.import.action.${action}`)}: ${subject} ${[before, after].filter(Boolean).join(' -> ')}`,
    );
  }
  const totals = ACTIONS.filter((action) => counts[action] > 0 || action === 'add').map(
    (action) => `${counts[action]} ${english(`rosters.import.action.${action}`).toLowerCase()}`,
  );
  console.log(
    `${kind === 'roster' ? 'Players' : 'Games'}: ${totals.join(', ')}.${isDone ? '' : ' Nothing was saved.'}`,
  );
}
