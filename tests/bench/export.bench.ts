// All history is exported twice over. The built command gives the CPU time and the peak memory of a whole process. The
// real window gives the memory that the export adds to Electron's own, and the longest wait: meanwhile the page keeps
// asking the main process for its settings and drawing a frame.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { translator } from '../../core/text/translate.ts';
import { connect } from '../../db/connection.ts';
import { databaseFile } from '../../electron/data-folder.ts';
import { tablesFor } from '../../electron/services/export/tables.ts';
import { answerFileDialogs, launch, openAt } from '../e2e/support/app.ts';
import { historyFolders } from '../support/history.ts';
import { realGames } from '../support/recorded-games.ts';
import { shaibu } from '../support/store.ts';
import { percentile, report } from './report.ts';

const CLI = join(import.meta.dirname, '../../out/main/cli.cjs');
const RUNS = 3;
const SIZES = [1000, 10_000];
const MEMORY_LIMIT_MB = 300;
/** A shorter wait still feels like an answer at once. */
const FREEZE_MS = 100;

const EXPORTS = {
  workbook: { table: { what: 'everything' }, format: 'xlsx' },
  'games as CSV': { table: { what: 'games' }, format: 'csv' },
  'games as JSON': { table: { what: 'games' }, format: 'json' },
};

/** Runs in the page. Without an export, it watches an idle window for a second. */
async function longestTurn(input) {
  let isBusy = true;
  const work = input ? window.shaibu.call('exportTable', input) : new Promise((resolve) => setTimeout(resolve, 1000));
  void work.finally(() => {
    isBusy = false;
  });
  let longest = 0;
  while (isBusy) {
    const start = performance.now();
    await window.shaibu.call('settings', undefined);
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - start);
  }
  const reply = await work;
  if (input && !reply.ok) throw new Error(reply.message);
  return longest;
}

async function inWindow(folder, input) {
  const { app, page } = await launch(folder);
  const memory = () => app.evaluate(() => [process.memoryUsage.rss() / 2 ** 20, process.resourceUsage().maxRSS / 1024]);
  await openAt(page, { screen: 'history' });
  await answerFileDialogs(app, join(folder, `history.${input.format}`));
  await page.evaluate(longestTurn, null);
  const idleWait = await page.evaluate(longestTurn, null);
  const [idleMemory] = await memory();
  const wait = await page.evaluate(longestTurn, input);
  const [, peak] = await memory();
  await app.close();
  return { wait, idleWait, idleMemory, added: peak - idleMemory };
}

/** Without --tournament, the workbook that opens on the games holds every table of all history. */
function byCommand(folder, { format }) {
  const usageAtExit =
    'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';
  const args = ['--data', folder, 'export', 'games', '--out', join(folder, `history.${format}`)];
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, ['--import', usageAtExit, CLI, ...args], { stdio: 'pipe' }).toString()),
  );
  const times = runs.map((usage) => (usage.userCPUTime + usage.systemCPUTime) / 1000);
  return { cpu: percentile(times, 0.5), memory: Math.max(...runs.map((usage) => usage.maxRSS / 1024)) };
}

function rowsIn(folder, table) {
  const db = connect(databaseFile(folder), { readonly: true });
  const tables = tablesFor(db, translator('en'), table);
  db.close();
  return tables.reduce((sum, { rows }) => sum + rows.length, 0);
}

const folders = await historyFolders(SIZES, realGames(2, 5));
// Any command makes the day's backup, which would otherwise be made during a measurement.
for (const folder of folders) await shaibu(folder, 'export', 'roster');

for (const [name, input] of Object.entries(EXPORTS)) {
  const [small, large] = folders.map((folder) => ({ rows: rowsIn(folder, input.table), ...byCommand(folder, input) }));
  const both = (figure) => `${small[figure].toFixed(0)}, ${large[figure].toFixed(0)}`;
  const [time, rows] = [large.cpu / small.cpu, large.rows / small.rows];
  report(`Export, ${name}: rows at 1,000 and 10,000 matches`, `${both('rows')} (${rows.toFixed(1)}x)`);
  report(`Export, ${name}: CPU time`, `${both('cpu')} ms (${time.toFixed(1)}x)`, {
    text: 'grows no faster than the rows',
    met: time <= rows,
  });
  report(`Export, ${name}: peak memory`, `${both('memory')} MB`, {
    text: `under ${MEMORY_LIMIT_MB} MB`,
    met: large.memory < MEMORY_LIMIT_MB,
  });
}

const { wait, idleWait, added, idleMemory } = await inWindow(folders[1], EXPORTS.workbook);
report(
  'Export, workbook in the window at 10,000: memory added',
  `${added.toFixed(0)} MB (idle: ${idleMemory.toFixed(0)})`,
  {
    text: `under ${MEMORY_LIMIT_MB} MB`,
    met: added < MEMORY_LIMIT_MB,
  },
);
report(
  'Export, workbook in the window at 10,000: longest wait',
  `${wait.toFixed(0)} ms (idle: ${idleWait.toFixed(0)})`,
  {
    text: `under ${FREEZE_MS} ms`,
    met: wait < FREEZE_MS,
  },
);
