import { type Command, InvalidArgumentError, Option } from 'commander';
import { FIELDS, type ImportKind } from '../../core/import/fields.ts';
import {
  ACTIONS,
  ANSWERS,
  DATE_ORDERS,
  ENCODINGS,
  fateText,
  type ImportOptions,
  type ImportPreview,
  importOptionsSchema,
  MAX_ROWS,
  newTeamsText,
  SCORE_ORDERS,
} from '../../core/import/request.ts';
import { Refusal } from '../../core/refusal.ts';
import { say, type TextKey } from '../../core/text/translate.ts';
import { RULE_BOOKS } from '../../core/tournament/rules.ts';
import { english, type Terminal, tell, wholeNumber } from './terminal.ts';

interface Flags
  extends Pick<
    ImportOptions,
    'team' | 'replace' | 'tournament' | 'encoding' | 'sheet' | 'headerRow' | 'people' | 'unclear'
  > {
  skip?: number[];
  match?: ImportOptions['matches'];
  new?: boolean;
  scores?: ImportOptions['scoreOrder'];
  column?: ImportOptions['columns'];
  header: boolean;
  rules?: ImportOptions['book'];
  dates?: ImportOptions['dateOrder'];
  yes?: boolean;
  dryRun?: boolean;
}

const COUNTED: Record<ImportKind, string> = { roster: 'Players', results: 'Games', entrants: 'People', goals: 'Goals' };

/** The option that answers a problem. */
const REMEDIES: Partial<Record<TextKey, string>> = {
  'rosters.import.missing.name': '--column name=HEADER',
  'rosters.import.missing.home': '--column home=HEADER',
  'rosters.import.missing.away': '--column away=HEADER',
  'rosters.import.missing.home_goals': '--column home_goals=HEADER',
  'rosters.import.missing.away_goals': '--column away_goals=HEADER',
  'rosters.import.missing.scorer': '--column scorer=HEADER',
  'rosters.import.problem.headerInDoubt': '--header-row N or --no-header',
  'rosters.import.problem.dataAbove': '--header-row N or --no-header',
  'rosters.import.problem.scoreOrder': '--scores home-away or --scores away-home',
  'rosters.import.problem.newOrCorrection': '--unclear new or --unclear correction',
  'rosters.import.problem.notEntered': '--match SPELLING=NAME',
  'rosters.import.problem.twoColumns': '--column FIELD=LETTER',
  'rosters.import.problem.encoding': '--encoding NAME',
  'rosters.import.problem.noTeam': '--team CODE',
  'rosters.import.problem.teamNotInFile': '--column team= to put every row in that team',
  'rosters.import.problem.severalTournaments': '--column tournament= to take every row',
  'rosters.import.problem.phaseUnexplained': '--column stage= --column phase= to count every row as a group game',
  'rosters.import.problem.outdates': '--yes',
  'rosters.import.cell.dateOrder': '--dates dmy or --dates mdy',
  'desk.refusal.noDraws': '--rules table-hockey for a new tournament with draws',
};

export function addImportCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('import')
    .description('read rosters, results, people or goals from a CSV, TSV, XLSX, XLS or ODS file');
  const add = (kind: ImportKind): Command =>
    command
      .command(kind)
      .argument('<file>')
      .option('--column <field=header>', `match a column to one of: ${FIELDS[kind].join(', ')}`, columnsOf(kind))
      .option('--no-header', 'the first row is data; name columns by letter')
      .option('--header-row <n>', 'the row that is the header', wholeNumber(1, MAX_ROWS))
      .option('--skip <rows>', 'rows to leave out, such as 4,9-12', rowNumbers)
      .option('--match <spelling=name>', 'take a name in the file for one that is here already', spellings)
      .addOption(new Option('--encoding <name>', 'how a text file is encoded').choices(ENCODINGS))
      .option('--sheet <name>', 'the sheet of a workbook')
      .option('--dry-run', 'list the changes and make none')
      .action((file: string, flags: Flags) => importFile(terminal, kind, file, flags));
  const dates = (): Option =>
    new Option('--dates <order>', 'how to read a date such as 01/02/2024').choices(DATE_ORDERS);
  add('results')
    .description('record games in a tournament, which is created if it is new')
    .requiredOption('--tournament <name>', 'the tournament that takes the games')
    .addOption(new Option('--rules <book>', 'the rules of a new tournament').choices(RULE_BOOKS))
    .option('--new', 'refuse a name that is taken')
    .option('--people', "a new tournament's entrants are people at real tables")
    .addOption(dates())
    .addOption(new Option('--scores <order>', 'whose goals come first in a score').choices(SCORE_ORDERS))
    .addOption(new Option('--unclear <answer>', 'what a row is that may be either').choices(ANSWERS))
    .option('--yes', 'set aside played games that the results outdate');
  add('roster')
    .description('add players to teams, and update those who are there')
    .option('--team <code>', 'the team that takes the players')
    .option('--replace', 'retire players of the listed teams who are not in the file');
  add('entrants')
    .description('add people, with their clubs and rankings, to the members')
    .option('--tournament <name>', 'enter them in this tournament, which is created if it is new');
  add('goals')
    .description('give the scorers and assists of games that have a result')
    .requiredOption('--tournament <name>', 'the tournament that has the games')
    .addOption(dates());
}

function rowNumbers(text: string, earlier: number[] = []): number[] {
  const number = wholeNumber(1, MAX_ROWS);
  return text.split(',').reduce((rows, range) => {
    const [first = 0, last = first] = range.split(/[-–]/).map((end) => number(end.trim()));
    return rows.concat(Array.from({ length: last - first + 1 }, (_, index) => first + index));
  }, earlier);
}

function spellings(text: string, earlier: Flags['match'] = []): Flags['match'] {
  const [, spelling, name] = /^(.+?)=(.+)$/.exec(text) ?? [];
  if (!spelling || !name) throw new InvalidArgumentError('Write SPELLING=NAME.');
  return [...earlier, [spelling, name]];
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
    skipRows: flags.skip,
    matches: flags.match,
    isNew: flags.new,
    scoreOrder: flags.scores,
  });
  const { bytesOfFile } = await import('../files/import-file.ts');
  const { ImportRefusal, previewImport, runImport } = await import('../services/import/import.ts');
  const bytes = await bytesOfFile(file);
  try {
    const outcome = await (flags.dryRun ? previewImport : runImport)(terminal.db(), english, bytes, options);
    if (outcome.problems.length > 0) throw new ImportRefusal(english, outcome);
    tellAccount(outcome);
    report(kind, outcome, !flags.dryRun);
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
    tellAccount(error.preview);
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

/** How the file was read, and what became of each column and row. */
function tellAccount({
  sheet,
  sheets,
  encoding,
  headerRow,
  columns,
  rows,
  account,
  leftOut,
  notes,
}: ImportPreview): void {
  if (sheets.length > 1) tell(`Read the sheet “${sheet}” of: ${sheets.join(', ')}.`);
  if (encoding && !encoding.startsWith('utf')) tell(`Read as ${encoding}.`);
  tell(
    headerRow
      ? english('rosters.import.account.header', { row: headerRow })
      : english('rosters.import.account.noHeader'),
  );
  const taken = columns.flatMap(({ title, field }) => (field ? `${title} = ${field}` : []));
  const ignored = columns.flatMap(({ title, field }) => (field ? [] : title));
  if (taken.length > 0) tell(english('rosters.import.account.columns', { columns: taken.join(', ') }));
  if (ignored.length > 0) tell(english('rosters.import.account.ignored', { columns: ignored.join(', ') }));
  tell(`${english('rosters.import.account.rows', { count: rows })}:`);
  for (const { fate, ...line } of account) {
    tell(`  ${english('rosters.import.account.line', { ...line, fate: fateText(english, fate) })}`);
    for (const { row, text } of leftOut.filter(({ reason }) => reason === fate)) tell(`    ${row}: ${text}`);
  }
  for (const note of notes) tell(say(english, note));
}

/** Changes are listed, since nobody has seen a preview; additions only in a dry run. */
function report(kind: ImportKind, outcome: ImportPreview, isDone: boolean): void {
  const { counts, lines, newTeams } = outcome;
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
  console.log(`${COUNTED[kind]}: ${totals.join(', ')}.${isDone ? '' : ' Nothing was saved.'}`);
}
