import { expect } from '@playwright/test';
import { call } from './app.ts';

/** Keys for both halves of the keyboard, how long they are held, and the rest after them, in milliseconds. */
const BEATS = [
  [['KeyF', 'KeyK'], 50, 100],
  [['KeyG', 'KeyL'], 50, 650],
  [[], 0, 650],
];
/** A match that is goalless with this many seconds left is started again. */
const GIVE_UP_SECONDS = 6;

/** A one-minute quick match of the first two teams, to open the match screen with. */
export async function quickSheet(page, home = 'Anna', away = 'Boris') {
  const [first, second] = await call(page, 'teams');
  const side = async (team, person) => ({
    ...(await call(page, 'squad', { teamId: team.id })),
    team,
    person,
    level: 'medium',
    style: 'balanced',
  });
  const terms = { fixture: null, seed: 1, minutes: 1, needsWinner: false, equalFigures: false };
  return { ...terms, home: await side(first, home), away: await side(second, away) };
}

/** What the scoreboard says, or null once the ice has gone. */
export function readBoard(page) {
  return page.evaluate(() => {
    const ice = document.querySelector<HTMLElement>('.ice');
    if (!ice) return null;
    const [home, away] = [...ice.querySelectorAll('.score-team output')].map((goals) => Number(goals.textContent));
    const clock = ice.querySelector('[role="timer"]').textContent;
    const [minutes, seconds] = clock.match(/\d+/g).map(Number);
    return {
      home,
      away,
      seconds: minutes * 60 + seconds,
      overtime: clock.includes(' '),
      moment: ice.dataset.moment,
      paused: ice.querySelector('dialog[open]') !== null,
    };
  });
}

/** On the screen before a match. Blind presses score only when the game aims and times them. */
export async function chooseAssisted(page) {
  await page.getByRole('button', { name: 'Drop the puck' }).waitFor();
  for (const way of await page.getByRole('radio', { name: 'Assisted' }).all()) await way.check();
}

/** Passes and shoots with the default keys until `isEnough(board)`, or the match is over. It never ends goalless. */
export async function playUntil(page, isEnough = (_board) => false) {
  await page.locator('.ice').waitFor();
  for (let beat = 0; ; beat++) {
    const board = await readBoard(page);
    if (!board || isEnough(board)) return board;
    if (board.paused) await page.getByRole('button', { name: 'Resume' }).click();
    else if (board.home + board.away === 0 && !board.overtime && board.seconds <= GIVE_UP_SECONDS) await restart(page);
    const [keys, heldMs, restMs] = board.moment === 'live' ? BEATS[beat % BEATS.length] : [[], 0, 200];
    for (const key of keys) await page.keyboard.down(key);
    await letPass(page, heldMs);
    for (const key of keys) await page.keyboard.up(key);
    await letPass(page, restMs);
  }
}

/** The rhythm of the hands, not a wait for the page. */
function letPass(page, ms) {
  return page.evaluate((ms) => window.skipTime?.(ms) ?? new Promise((done) => setTimeout(done, ms)), ms);
}

/**
 * From now on the page's clock leaps over the time between key presses, and frames come at each leap and otherwise seldom,
 * because drawing them is most of a match's cost. The table takes every step as it always does.
 */
export function hurry(page) {
  return page.evaluate(() => {
    if (window.skipTime) return;
    const [now, cancel] = [performance.now.bind(performance), cancelAnimationFrame];
    // Less than the hitch after which the table would drop steps.
    const LONGEST_LEAP_MS = 180;
    const IDLE_FRAME_MS = 50;
    const asked = new Map();
    let [skipped, lastId] = [0, 0];
    let idle = setTimeout(frame);
    function frame() {
      clearTimeout(idle);
      idle = setTimeout(frame, IDLE_FRAME_MS);
      for (const [id, callback] of [...asked]) if (asked.delete(id)) callback(performance.now());
    }
    performance.now = () => now() + skipped;
    window.requestAnimationFrame = (callback) => asked.set(--lastId, callback) && lastId;
    window.cancelAnimationFrame = (id) => asked.delete(id) || cancel(id);
    window.skipTime = async (ms) => {
      for (const until = performance.now() + ms; performance.now() < until; await scheduler.yield()) {
        skipped += Math.max(0, Math.min(LONGEST_LEAP_MS, until - performance.now()));
        frame();
      }
    };
  });
}

/** A second attempt is hurried: the first has shown whatever real time can. */
async function restart(page) {
  await hurry(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Restart' }).click();
  await page
    .getByRole('dialog', { name: /Start again/ })
    .getByRole('button', { name: 'Restart' })
    .click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Waits until the result is saved, closes the celebration of each kit that it unlocked, and gives the score. */
export async function savedResult(page) {
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const toCelebrate = async () => (await call(page, 'unlockedKits')).filter((kit) => !kit.celebrated).length;
  for (let left = await toCelebrate(); left > 0; left--) {
    await page.getByRole('dialog').getByRole('button').click();
    await expect.poll(toCelebrate).toBe(left - 1);
  }
  const [home, away] = (await page.locator('.result-score').textContent()).split(':').map(Number);
  return { home, away };
}

/**
 * From the screen before a match, in English: plays it to the end with real key presses, with at least one goal, and
 * gives the score. The result is then on screen, and its Continue button goes back. The page's clock is hurried.
 */
export async function playMatch(page) {
  await hurry(page);
  await chooseAssisted(page);
  await page.getByRole('button', { name: 'Drop the puck' }).click();
  await playUntil(page);
  return savedResult(page);
}
