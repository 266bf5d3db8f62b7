// What a long history costs: the same requests with 1,000 and with 10,000 played matches stored, taking turns, and then
// the real window on the larger one.

import { rmSync } from 'node:fs';
import { historyChoices, listMatches } from '../../db/match-list.ts';
import { openDatabase } from '../../db/open.ts';
import { cacheFolder, databaseFile } from '../../electron/data-folder.ts';
import { renameTournament, tournamentView } from '../../electron/services/desk/tournaments.ts';
import { awardsIn, goalieTable, skaterTable } from '../../electron/services/history/leaders.ts';
import { goalReplay, matchPage } from '../../electron/services/history/match-page.ts';
import { launch, openAt } from '../e2e/support/app.ts';
import { historyFolders } from '../support/history.ts';
import { percentile, report } from './report.ts';

const TOURNAMENT = { tournamentId: 25 };
const LONGEST_PAUSE_MS = 30;
const FILLED_IN_MS = 300;

const folders = await historyFolders([1000, 10_000]);
const dbs = folders.map((folder) => openDatabase(databaseFile(folder)));

/** The median milliseconds in each history. */
function inBoth(runs, work) {
  const times = [[], []];
  for (let run = 0; run < runs; run++)
    for (const [index, db] of dbs.entries()) {
      const start = performance.now();
      work(db);
      times[index].push(performance.now() - start);
    }
  return times.map((each) => percentile(each, 0.5));
}

const [small, large] = inBoth(101, (db) => {
  tournamentView(db, TOURNAMENT.tournamentId);
  historyChoices(db, TOURNAMENT);
  awardsIn(db, TOURNAMENT);
  skaterTable(db, { ...TOURNAMENT, teamId: 1, stage: 'group' });
  const match = listMatches(db, TOURNAMENT).find(({ score }) => score.home > 0);
  matchPage(db, match.id);
  goalReplay(db, { matchId: match.id, ordinal: 0 });
});
report("One tournament's screens, 1,000 matches stored", `${small.toFixed(1)} ms`);
report("One tournament's screens, 10,000 matches stored", `${large.toFixed(1)} ms, ${(large / small).toFixed(2)}x`, {
  text: 'at most 1.5x',
  met: large <= 1.5 * small,
});

// Within a transaction no kept totals are used.
const [few, many] = inBoth(15, (db) => db.transaction(() => [skaterTable(db, {}), goalieTable(db, {})])());
report('All-time skaters and goalies, 1,000 matches', `${few.toFixed(0)} ms`);
report('All-time skaters and goalies, 10,000 matches', `${many.toFixed(0)} ms, ${(many / few).toFixed(1)}x`, {
  text: 'at most 200 ms',
  met: many <= 200,
});

for (const db of dbs) db.close();
let { app, page } = await launch(folders[1]);

/** Runs `action`, and gives what it took, the page's gaps between frames, and the longest stall of the main process. */
async function watching(action) {
  await app.evaluate(() => {
    const delays = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay();
    delays.enable();
    Object.assign(globalThis, { delays });
  });
  await page.evaluate(() => {
    const frames = [];
    Object.assign(globalThis, { frameTimes: frames });
    requestAnimationFrame(function note() {
      frames.push(performance.now());
      if (globalThis.frameTimes === frames) requestAnimationFrame(note);
    });
  });
  const took = await action();
  const frames = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return globalThis.frameTimes;
  });
  const stall = await app.evaluate(() => {
    globalThis.delays.disable();
    return globalThis.delays.max / 1e6;
  });
  return { took, stall, gaps: frames.slice(1).map((time, index) => time - frames[index]) };
}

/** Milliseconds for a fixed sum. A core that is shared with other machines can take twice as long. */
function baseline() {
  const bytes = new Uint8Array(4096);
  const times = Array.from({ length: 9 }, () => {
    const start = performance.now();
    for (let round = 0; round < 400; round++)
      for (let at = 0; at < bytes.length; at++) bytes[at] += (at ^ round) + (at >> 3);
    return performance.now() - start;
  });
  return percentile(times, 0.5);
}

/**
 * From the mouse button going down on `target` to the frame after `shown` holds `text`, by the page's own clock.
 * Playwright looks for nothing meanwhile: its search runs in the page, and it looks again only after up to half a second.
 */
async function timeOpening(target, shown, text = '') {
  const before = baseline();
  await target.hover();
  const opening = await page.evaluateHandle(
    ([shown, text]) => {
      const pressed = new Promise<number>((done) =>
        addEventListener('pointerdown', ({ timeStamp }) => done(timeStamp), { capture: true }),
      );
      const isShown = () =>
        !document.querySelector('[aria-busy="true"]') &&
        [...document.querySelectorAll(shown)].some((one) => !text || one.textContent === text);
      const took = pressed.then(async (pressedAt) => {
        while (!isShown()) await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        return performance.now() - pressedAt;
      });
      return { took };
    },
    [shown, text],
  );
  const { took, stall, gaps } = await watching(async () => {
    await page.mouse.down();
    await page.mouse.up();
    return opening.evaluate(({ took }) => took);
  });
  const gap = Math.max(0, ...gaps);
  const pauses = `main ${stall.toFixed(0)}, page ${gap.toFixed(0)}; baseline ${before.toFixed(1)}, ${baseline().toFixed(1)}`;
  return {
    figure: `${took.toFixed(0)} ms; pauses: ${pauses}`,
    met: took <= FILLED_IN_MS && Math.max(stall, gap) <= LONGEST_PAUSE_MS,
  };
}

async function reportOpening(name, target, shown, text = '') {
  const { figure, met } = await timeOpening(target, shown, text);
  const limits = `${FILLED_IN_MS} ms, no pause over ${LONGEST_PAUSE_MS}`;
  report(`Window, 10,000 matches: ${name}`, figure, { text: limits, met });
}

async function scrollingFrame() {
  const { gaps } = await watching(() =>
    page.locator('main').evaluate(async (body) => {
      for (let frame = 0; frame < 240; frame++) {
        body.scrollTop += frame % 60 < 30 ? 12 : -12;
        await new Promise(requestAnimationFrame);
      }
    }),
  );
  return percentile(gaps, 0.95);
}

const tab = (name) => page.getByRole('tab', { name });
/** Some screens come a part at a time, and are filled only when the last is there. */
const withCabinet = (last) => `main:has(.history-cabinet li) ${last}`;
const HONOURS = '.history-honours:nth-child(10)';
const link = (field) => page.locator(`td[data-field="${field}"] button`).first();

/** The screen before fills again, and that is not the next one's time. */
async function back() {
  await page.keyboard.press('Escape');
  await page.getByRole('heading', { name: 'History' }).waitFor();
  await page.waitForTimeout(FILLED_IN_MS);
}

async function toPeople() {
  await openAt(page, { screen: 'history', tab: 'people' });
  await page.locator('table').waitFor();
}

await toPeople();
const still = await scrollingFrame();
await reportOpening('all matches', tab('Matches'), '.history-matches');
const scrolling = await scrollingFrame();
report('Window: 95% of frames, on a table that fits the window', `${still.toFixed(1)} ms`);
report(
  'Window: 95% of frames, scrolling the list of all matches',
  `${scrolling.toFixed(1)} ms, ${(scrolling / still).toFixed(2)}x`,
  {
    text: 'at most 1.5x',
    met: scrolling <= 1.5 * still,
  },
);
await reportOpening('their last page', page.getByRole('button', { name: 'Last' }), 'td', 'Cup 1');
await reportOpening("a match's page", link('score'), 'main:has(.shot-number[title]) > :nth-child(5) tbody');
await back();
await reportOpening("a tournament's desk", link('tournament'), '.desk-overview .stats-table');
await back();
await reportOpening('all-time players', tab('Players'), 'table[aria-label="Goalies"]');
await reportOpening("the top scorer's page", link('name'), withCabinet('.stats-table td[data-field="tournament"]'));
await reportOpening("the top scorer's games", tab('Game log'), 'table[aria-label="Game log"]');
await reportOpening("the top scorer's goals", tab('Goals'), 'table[aria-label="Goals"]');
await back();
await reportOpening('honours', tab('Honours'), HONOURS);
await reportOpening('records', tab('Records'), '.history-records > :nth-child(10)');
await reportOpening('teams', tab('Teams'), 'table[aria-label="Teams"]');
await reportOpening("a team's page", link('team'), withCabinet('table[aria-label="By tournament"]'));
await back();
await reportOpening('people', tab('People'), 'table[aria-label="People"]');
await reportOpening("a person's page", link('person'), withCabinet('table[aria-label="Teams played"]'));
await back();
await page.keyboard.press('Escape');
await reportOpening(
  'all tournaments',
  page.getByRole('button', { name: /^Tournaments/ }),
  '.tournament-card:nth-child(25)',
);
await app.close();

// Honours rests on every tournament, so it loses most when nothing has been made ready in memory.
({ app, page } = await launch(folders[1]));
await toPeople();
await reportOpening('honours, at once on launch', tab('Honours'), HONOURS);
await toPeople();
const other = openDatabase(databaseFile(folders[1]));
renameTournament(other, TOURNAMENT.tournamentId, 'Renamed by another process');
other.close();
await reportOpening("honours, after another's write", tab('Honours'), HONOURS);
await app.close();

// As on a release's first launch, when every tournament's notes have still to be worked out.
rmSync(cacheFolder(folders[1]), { recursive: true });
({ app, page } = await launch(folders[1]));
await toPeople();
report('Window, 10,000 matches: honours, with no notes yet', (await timeOpening(tab('Honours'), HONOURS)).figure);
await app.close();
