import { extname } from 'node:path';
import { Argument, type Command, Option } from 'commander';
import type { PageSubject } from '../../core/api/publish.ts';
import { queryFor, type Subject, TABLE_NAMES, type TableName } from '../../core/export/query.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Route } from '../../core/route.ts';
import { LANGUAGES, type Language } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';
import { findTeam } from '../../db/teams.ts';
import { tournamentById, tournamentNames } from '../../db/tournaments.ts';
import { contentInBackground } from '../files/export/background.ts';
import { textOf } from '../files/export/text.ts';
import { saveFile } from '../files/save-file.ts';
import { tournamentCalled } from '../services/desk/tournaments.ts';
import { paperTable, storedTable } from '../services/export/tables.ts';
import { seasonCalled } from '../services/hall/seasons.ts';
import { findEntrant } from './named.ts';
import { english, type Terminal, tell } from './terminal.ts';
import { pageForCommand } from './web-page.ts';

const FORMATS = ['table', 'json', 'csv', 'xlsx', 'pdf', 'html'] as const;
type Format = (typeof FORMATS)[number];

interface Options {
  tournament?: string;
  season?: string;
  team?: string;
  format?: Format;
  out?: string;
  language?: Language;
}

export function addExportCommand(program: Command, terminal: Terminal): void {
  const table = program
    .command('export')
    .description('print or save a table, of one tournament or of all history')
    .addArgument(new Argument('<what>', 'the table').choices(TABLE_NAMES))
    .option('--tournament <name>', 'one tournament (default: all history; for standings and places, the latest)')
    .option('--season <name>', 'for ranking (default: the latest)')
    .option('--team <code>', "one team's rows")
    .addOption(new Option('--language <code>', "of a web page (default: the window's)").choices(LANGUAGES))
    .action((what: TableName, options: Options) => exportTable(terminal, what, options));
  const list = program
    .command('list')
    .description('list the tournaments and seasons')
    .action((options: Options) => exportTable(terminal, 'tournaments', options));
  for (const command of [table, list])
    command
      .addOption(new Option('--format <format>', "default: by the file's ending, else table").choices(FORMATS))
      .option('--out <file>', 'the file to write (default: standard output)');
}

async function exportTable(terminal: Terminal, what: TableName, options: Options): Promise<void> {
  const { out: file } = options;
  const format = options.format ?? FORMATS.find((ending) => extname(file ?? '').toLowerCase() === `.${ending}`);
  if (!file && process.stdout.isTTY && (format === 'xlsx' || format === 'pdf'))
    throw new Refusal('sharing.needsFile', { format: format.toUpperCase() });
  const db = terminal.db();
  const subject = subjectOf(db, what, options);
  const content = await (format === 'pdf'
    ? terminal.printPdf(db, paperRoute(db, what, subject))
    : contentOf(db, what, subject, { ...options, format }));
  if (!file) return void process.stdout.write(content);
  await saveFile(file, content);
  tell(english('sharing.saved', { file }));
}

function subjectOf(db: Db, what: TableName, options: Options): Subject {
  if (what === 'ranking' ? (options.tournament ?? options.team) : options.season)
    throw new Refusal('club.refusal.rankingOfWhat');
  if (what === 'ranking') return { seasonId: seasonCalled(db, options.season).id };
  const isOfOne = what === 'standings' || what === 'places';
  const latest = isOfOne ? tournamentNames(db)[0]?.id : undefined;
  const tournamentId = options.tournament === undefined ? latest : tournamentCalled(db, options.tournament);
  if (isOfOne && !tournamentId) throw new Refusal('sharing.noTournament');
  if (options.team === undefined) return { tournamentId };
  const tournament = tournamentId ? tournamentById(db, tournamentId) : undefined;
  const team = (tournament && findEntrant(tournament, options.team)?.team) ?? findTeam(db, options.team);
  if (!team) throw new Refusal('sharing.noTeam', { team: options.team });
  if (tournament && !tournament.entrants.some((entrant) => entrant.team.id === team.id))
    throw new Refusal('sharing.notEntered', { team: team.name, tournament: tournament.name });
  return { tournamentId, teamId: team.id };
}

async function contentOf(
  db: Db,
  what: TableName,
  subject: Subject,
  { format = 'table', out, language }: Options & { format?: Exclude<Format, 'pdf'> },
): Promise<string | Uint8Array> {
  if (format === 'html') return pageForCommand(db, pageSubjectOf(subject), language);
  if (format === 'xlsx') {
    // The worker is the one place where a workbook's garbage can be kept small.
    const table = { what: 'everything', first: what, ...subject } as const;
    return contentInBackground({ database: db.name, table, format, language: 'en', decimalComma: false });
  }
  const table = storedTable(db, english, queryFor(what, subject));
  if (format === 'table') return textOf(table);
  // The mark that Excel needs in a file would spoil the first column's name for a script that reads a pipe.
  if (format === 'csv' && !out) return (await import('../files/export/csv.ts')).csvOf(table);
  return (await import('../files/export/content.ts')).fileContent([table], format);
}

function pageSubjectOf({ tournamentId, seasonId, teamId }: Subject): PageSubject {
  if (seasonId) return { seasonId };
  if (!tournamentId || teamId) throw new Refusal('hall.refusal.pageOfWhat');
  return { tournamentId };
}

/** A tournament's report, and after it the table in full where the report has only its top. */
function paperRoute(db: Db, what: TableName, subject: Subject): Route {
  const { tournamentId, teamId } = subject;
  const table = queryFor(what, subject);
  // Refuses too long a table before a window is opened for it.
  paperTable(db, english, table);
  if (!tournamentId || teamId || what === 'roster') return { screen: 'paper', table };
  const isInReport = what === 'standings' || what === 'places' || what === 'all-stars';
  return { screen: 'paper', paper: { tournamentId, document: 'report' }, table: isInReport ? undefined : table };
}
