import { MAX_ROWS } from '../../core/import/request.ts';
import { importResults, importRoster, workbook } from '../support/importing.ts';
import { freshDb } from '../support/store.ts';
import { report } from './report.ts';

const SHARE = 5;
/** Work that grew with the square of the rows would cost five times as much a row. */
const MOST_COST_A_ROW = 2;

const rowsOf = (count, row) => Array.from({ length: count }, (_, index) => row(index));
const player = (index, team) => [`Club ${team}`, index % 100, `Игрок ${index}`, 'GDF'[index % 3]];
const ROSTER = ['team', 'number', 'name', 'position'];
const csv = (rows) => rows.join('\n');
const game = (index, teams) => [index, `T${index % teams}`, `T${(index + 1) % teams}`, `${1 + (index % 7)}-0`];

const FILES = {
  'rosters of 25, CSV': [
    importRoster,
    (count) => csv([ROSTER, ...rowsOf(count, (at) => player(at, Math.floor(at / 25)))]),
  ],
  'one roster, CSV': [importRoster, (count) => csv([ROSTER, ...rowsOf(count, (at) => player(at, 0))])],
  'one roster, XLSX': [
    importRoster,
    (count) => workbook({ Names: [['team', 'name'], ...rowsOf(count, (at) => ['Club', `P${at}`])] }),
  ],
  'games of 32 teams': [importResults, (count) => csv(['id,home,away,score', ...rowsOf(count, (at) => game(at, 32))])],
  'games of one pair': [importResults, (count) => csv(['id,home,away,score', ...rowsOf(count, (at) => game(at, 2))])],
};

/** The first import and a second one of the same file, in seconds of CPU time. */
async function cost(run, file, rows) {
  const db = freshDb();
  const start = process.cpuUsage();
  const [first, second] = [await run(db, file), await run(db, file)];
  const { user, system } = process.cpuUsage(start);
  if (first.counts.add !== rows || second.counts.keep !== rows) throw new Error('Not every row was imported');
  db.close();
  return (user + system) / 1e6;
}

for (const [name, [run, fileOf]] of Object.entries(FILES)) {
  const few = MAX_ROWS / SHARE;
  await cost(run, await fileOf(few), few);
  const baseline = await cost(run, await fileOf(few), few);
  const full = await cost(run, await fileOf(MAX_ROWS), MAX_ROWS);
  const ratio = full / SHARE / baseline;
  report(`Import 50,000 rows twice: ${name}`, `${full.toFixed(1)} s, ${ratio.toFixed(2)}x a row`, {
    text: `at most ${MOST_COST_A_ROW}x the cost of a row among 10,000`,
    met: ratio <= MOST_COST_A_ROW,
  });
}
