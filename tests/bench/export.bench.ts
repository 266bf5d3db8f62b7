import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { exportInBackground } from '../../electron/files/export/background.ts';
import { percentile, report } from './report.ts';

const SIZES = [1000, 10_000];
const RUNS = 3;
const MEMORY_LIMIT_MB = 300;
/** A pause shorter than this still feels like an answer at once. */
const FREEZE_MS = 100;

const EXPORTS = {
  workbook: { table: { what: 'everything' }, format: 'xlsx' },
  'games as CSV': { table: { what: 'games' }, format: 'csv' },
  'games as JSON': { table: { what: 'games' }, format: 'json' },
};

/** One export as the window's main process makes it. It has a process to itself, so the peak memory is its own. */
async function measure(job) {
  const pauses = monitorEventLoopDelay({ resolution: 1 });
  pauses.enable();
  await sleep(10);
  const before = process.cpuUsage();
  if (job.onMainThread) await (await import('../../electron/files/export/export.worker.ts')).default(job);
  else await exportInBackground(job);
  const { user, system } = process.cpuUsage(before);
  await sleep(10);
  return { cpu: (user + system) / 1000, pause: pauses.max / 1e6, memory: process.resourceUsage().maxRSS / 1024 };
}

function run(job, runs = RUNS) {
  const results = Array.from({ length: runs }, () =>
    JSON.parse(execFileSync(process.execPath, [import.meta.filename, JSON.stringify(job)], { encoding: 'utf8' })),
  );
  const figures = (name) => results.map((result) => result[name]);
  return {
    cpu: percentile(figures('cpu'), 0.5),
    pause: percentile(figures('pause'), 0.5),
    memory: Math.max(...figures('memory')),
  };
}

async function compare() {
  const { translator } = await import('../../core/text/translate.ts');
  const { connect } = await import('../../db/connection.ts');
  const { databaseFile } = await import('../../electron/data-folder.ts');
  const { tablesFor } = await import('../../electron/services/export/tables.ts');
  const { historyFolders, realGames } = await import('../support/history.ts');
  const folders = await historyFolders(SIZES, realGames(2, 5));
  for (const [name, { table, format }] of Object.entries(EXPORTS)) {
    const [small, large] = folders.map((folder) => {
      const database = databaseFile(folder);
      const job = { database, table, format, language: 'en', decimalComma: false, file: join(folder, `out.${format}`) };
      const db = connect(database, { readonly: true });
      const rows = tablesFor(db, translator('en'), table).reduce((sum, { rows }) => sum + rows.length, 0);
      db.close();
      return { job, rows, ...run(job) };
    });
    const [time, rows] = [large.cpu / small.cpu, large.rows / small.rows];
    report(`Export, ${name}: rows at 1,000 and 10,000 matches`, `${small.rows}, ${large.rows} (${rows.toFixed(1)}x)`);
    report(`Export, ${name}: CPU time`, `${small.cpu.toFixed(0)}, ${large.cpu.toFixed(0)} ms (${time.toFixed(1)}x)`, {
      text: 'grows no faster than the rows',
      met: time <= rows,
    });
    report(`Export, ${name}: peak memory`, `${small.memory.toFixed(0)}, ${large.memory.toFixed(0)} MB`, {
      text: `under ${MEMORY_LIMIT_MB} MB`,
      met: large.memory < MEMORY_LIMIT_MB,
    });
    const blocking = run({ ...large.job, onMainThread: true }, 1);
    report(
      `Export, ${name}: main thread's longest pause`,
      `${large.pause.toFixed(0)} ms (no worker: ${blocking.pause.toFixed(0)} ms)`,
      { text: `under ${FREEZE_MS} ms`, met: large.pause < FREEZE_MS },
    );
  }
}

if (process.argv[2]?.startsWith('{')) console.log(JSON.stringify(await measure(JSON.parse(process.argv[2]))));
else await compare();
