// The desk at its largest, in the real window: a result among 256 entrants, a Swiss draw, and 200 open phones.

import { Agent, get } from 'node:http';
import { seededRandom } from '../../core/random.ts';
import { viewOfPacked } from '../../core/tournament/packed.ts';
import { stateOf } from '../../core/tournament/state.ts';
import { isOpen } from '../../core/tournament/tournament.ts';
import { openDatabase } from '../../db/open.ts';
import { packedTournament, tournamentById } from '../../db/tournaments.ts';
import { databaseFile } from '../../electron/data-folder.ts';
import { drawRound } from '../../electron/services/desk/plans.ts';
import { enterResult, enterResults } from '../../electron/services/desk/results.ts';
import { call, launch, openAt } from '../e2e/support/app.ts';
import { numbered } from '../support/desk.ts';
import { eveningOf, groupsAndPlayoff } from '../support/hall.ts';
import { scratchFolder } from '../support/store.ts';
import { percentile, report } from './report.ts';

const RESULTS = 15;
const PHONES = 200;
const random = seededRandom(5);
const folder = scratchFolder();
const db = openDatabase(databaseFile(folder));

function playShare(id, share) {
  const open = stateOf(tournamentById(db, id))
    .fixtures.filter(isOpen)
    .sort((a, b) => a.turn - b.turn);
  const goals = () => Math.floor(random() * 6);
  const results = open
    .slice(0, open.length * share)
    .map((game) => ({ fixtureId: game.id, score: { home: goals(), away: goals() }, decided: 'regulation' }));
  enterResults(db, id, results, false);
}

/** Basic groups that are over, final groups with carried games half played, and a play-off to come. */
function threePhases(people, groups) {
  const size = people / groups;
  const phases = [
    { name: 'Basic', kind: 'groups', groups },
    { name: 'Final', kind: 'groups', groups: groups / 2, from: { phase: 'Basic', places: [1, size / 2] }, carry: true },
    { name: 'Play-off', kind: 'knockout', from: { phase: 'Final', places: [1, 4] } },
  ];
  const { id, view } = eveningOf(numbered(people), {
    db,
    name: `Of ${people}`,
    tables: 32,
    plan: { rules: 'table-hockey', phases },
  });
  playShare(id, 1);
  playShare(id, 0.4);
  return { id, games: view().fixtures.length };
}

const [small, large] = [threePhases(32, 2), threePhases(256, 16)];
const hall = eveningOf(64, { db, name: 'Hall', tables: 16, plan: groupsAndPlayoff(4, 4) });
playShare(hall.id, 0.5);

const swiss = eveningOf(numbered(256), {
  db,
  name: 'Swiss',
  plan: { rules: 'table-hockey', phases: [{ name: 'Swiss', kind: 'swiss' }] },
});
const draws = Array.from({ length: 7 }, () => {
  playShare(swiss.id, 1);
  const start = performance.now();
  drawRound(db, swiss.id);
  return performance.now() - start;
});
const slowest = Math.max(...draws);
report('A Swiss round of 256, the slowest of 7', `${slowest.toFixed(0)} ms`, {
  text: 'under 1 s',
  met: slowest < 1000,
});

/** From the typed score to the view that a screen is drawn from, all on this thread. */
function deskWork(id) {
  const times = viewOfPacked(packedTournament(db, id))
    .next.slice(0, RESULTS)
    .map((game) => {
      const start = performance.now();
      enterResult(db, { fixtureId: game.id, score: { home: 1, away: 0 }, decided: 'regulation' });
      viewOfPacked(packedTournament(db, id));
      return performance.now() - start;
    });
  return percentile(times, 0.5);
}

function reportBoth(name, few, many) {
  report(`${name}, ${small.games} games`, `${few.toFixed(0)} ms`);
  report(`${name}, 256 entrants and ${large.games} games`, `${many.toFixed(0)} ms, ${(many / few).toFixed(1)}x`, {
    text: 'under 100 ms, at most 12x',
    met: many < 100 && many <= 12 * few,
  });
}

reportBoth('A result and the new state', deskWork(small.id), deskWork(large.id));
db.close();

const { app, page } = await launch(folder);

/** Types results into the desk's grid. Each takes from its Enter to the frame that lists it among the latest results. */
async function typeResults(tournamentId, afterEach = async (_enteredAt) => {}) {
  await openAt(page, { screen: 'tournament', tournamentId });
  await page.locator('.turn input:focus').waitFor();
  const times = [];
  for (let result = 0; result < RESULTS; result++) {
    await page.keyboard.type(`${20 + result}-1`);
    await page.waitForTimeout(400);
    await page.evaluate((goals) => {
      const isShown = () => document.querySelector('[aria-label="Latest results"]').textContent.includes(`${goals}–1`);
      window.shown = new Promise((resolve) =>
        addEventListener(
          'keydown',
          async ({ timeStamp }) => {
            do await new Promise(requestAnimationFrame);
            while (!isShown());
            resolve(performance.now() - timeStamp);
          },
          { once: true, capture: true },
        ),
      );
    }, 20 + result);
    const enteredAt = performance.now();
    await page.keyboard.press('Enter');
    times.push(await page.evaluate(() => window.shown));
    await afterEach(enteredAt);
  }
  return percentile(times, 0.5);
}

reportBoth('From Enter to the frame that shows it', await typeResults(small.id), await typeResults(large.id));

const alone = await typeResults(hall.id);
await call(page, 'servePhones', { tournamentId: hall.id, address: '127.0.0.1', language: 'en' });
const { url } = (await call(page, 'publishing')).phones;
const agent = new Agent({ keepAlive: true });

/** As the page's script asks: the answer comes when there is another version than this. */
const versionAfter = (version = '') =>
  new Promise((resolve, reject) => {
    const headers = { Prefer: 'wait', 'If-None-Match': version, 'Accept-Encoding': 'gzip' };
    get(url, { agent, headers }, (reply) => reply.resume().on('end', () => resolve(reply.headers.etag))).on(
      'error',
      reject,
    );
  });
const listen = (version) => Promise.all(Array.from({ length: PHONES }, () => versionAfter(version)));
let listening = listen(await versionAfter());
const delays = [];
const served = await typeResults(hall.id, async (enteredAt) => {
  const [version] = await listening;
  delays.push(performance.now() - enteredAt);
  listening = listen(version);
});
listening.catch(() => {});
report(`The last of ${PHONES} phones has a result, at worst`, `${Math.max(...delays).toFixed(0)} ms`, {
  text: 'within 2 s',
  met: Math.max(...delays) < 2000,
});
report('The desk of 64 meanwhile, against no phones', `${served.toFixed(0)} ms, ${(served / alone).toFixed(1)}x`, {
  text: 'under 100 ms',
  met: served < 100,
});
agent.destroy();
await app.close();
