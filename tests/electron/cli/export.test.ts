import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import { beforeAll, expect, test } from 'vitest';
import { databaseFile } from '../../../electron/data-folder.ts';
import { scratchFolder, shaibu } from '../../support/store.ts';

const PROMISED = {
  standings: 'rank team played wins overtimeWins draws overtimeLosses losses goalsFor goalsAgainst points tieBreak',
  games: 'stage round home away homeGoals awayGoals decided',
  skaters: 'name team number position games goals assists points shots gameWinningGoals gameScore',
  goalies:
    'name team number games shotsAgainst saves goalsAgainst savePercentage goalsAgainstAverage shutouts goals assists',
  'all-stars': 'name team number position gameScore',
  'team-goals': 'team goals skaterGoals goalieGoals teamOnlyGoals unlistedGoals',
  roster: 'team number name position',
};

const folder = scratchFolder();
const exported = (...args) => shaibu(folder, 'export', ...args);
const cup = {};
const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);

beforeAll(async () => {
  await shaibu(folder, 'create', 'Cup', '--teams', 'CAN,CZE,=1+1', '--minutes', '1', '--playoff', '2');
  await shaibu(folder, 'simulate', 'Cup', '--seed', '1');
  await shaibu(folder, 'create', 'Later', '--teams', 'FIN,SWE');
  for (const what of Object.keys(PROMISED))
    cup[what] = JSON.parse((await exported(what, '--tournament', 'Cup', '--format', 'json')).stdout);
});

test.each(Object.entries(PROMISED))('%s has the fields that scripts rely on', (what, fields) => {
  expect(Object.keys(cup[what][0])).toEqual(expect.arrayContaining(fields.split(' ')));
});

test("the players' goals and the teams' own add up to the scores", () => {
  const scored = sum(cup.games, 'homeGoals') + sum(cup.games, 'awayGoals');
  expect(scored).toBeGreaterThanOrEqual(4);
  expect(sum(cup.skaters, 'goals') + sum(cup.goalies, 'goals') + sum(cup['team-goals'], 'teamOnlyGoals')).toBe(scored);
});

test('CSV has the rows of JSON in snake case: plain in a pipe, and marked for Excel in a file', async () => {
  const file = join(scratchFolder(), 'skaters.csv');
  const { stdout } = await exported('skaters', '--tournament', 'Cup', '--format', 'csv');
  expect(await exported('skaters', '--tournament', 'Cup', '--out', file)).toMatchObject({ code: 0, stdout: '' });
  expect(readFileSync(file, 'utf8')).toBe(`\uFEFF${stdout}`);
  expect(parse(stdout, { columns: true })).toMatchObject(
    cup.skaters.map((row) => ({
      rank: String(row.rank),
      name: row.name,
      team: row.team === '=1+1' ? "'=1+1" : row.team,
      game_score: String(row.gameScore),
    })),
  );
});

test('the workbook opens on the table that was asked for, with the others behind it', async () => {
  const file = join(scratchFolder(), 'cup.xlsx');
  await exported('goalies', '--tournament', 'Cup', '--format', 'xlsx', '--out', file);
  const { worksheets } = await new ExcelJS.Workbook().xlsx.readFile(file);
  expect(worksheets.map(({ name }) => name).join()).toBe(
    'Goalies,Standings,Games,Skaters,All-stars,Team goals,Final places,Combinations',
  );
  const rows = worksheets[1].getSheetValues().slice(2);
  expect(rows.map((row) => Array.from(row, (cell) => cell ?? null).slice(1, 15))).toEqual(
    cup.standings.map((row) => Object.values(row).slice(0, 14)),
  );
});

test('standings with no tournament named are the latest, as a table, and a team narrows them', async () => {
  const { stdout } = await exported('standings', '--team', 'swe');
  expect(stdout).toMatch(/^#\s+Team .* PTS .*\n2 {2}SWE .*\n$/);
});

test.each([
  [['skaters', '--tournament', 'Nowhere'], 'Nowhere'],
  [['skaters', '--team', 'XYZ'], 'There is no team called XYZ.'],
  [['skaters', '--tournament', 'Cup', '--team', 'FIN'], 'Finland does not play in Cup.'],
  [['referees'], 'Allowed choices are standings'],
])('%j is refused in one line, and the old file stays', async (args, cause) => {
  const file = join(scratchFolder(), 'old.csv');
  writeFileSync(file, 'last week');
  const { code, stdout, stderr } = await exported(...args, '--out', file);
  expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
  expect(readFileSync(file, 'utf8')).toBe('last week');
});

test('an export never takes the place of the database', async () => {
  expect((await exported('games', '--out', databaseFile(folder))).stderr).toContain('own database');
  expect(readFileSync(databaseFile(folder), 'latin1')).toMatch(/^SQLite/);
});

test('before the first tournament, standings say how to make one and the other tables are empty', async () => {
  const empty = scratchFolder();
  expect(await shaibu(empty, 'export', 'standings')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('create'),
  });
  expect((await shaibu(empty, 'export', 'goalies', '--format', 'json')).stdout).toBe('[]\n');
});
