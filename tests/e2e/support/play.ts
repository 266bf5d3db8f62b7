import { expect } from '@playwright/test';
import { call } from './app.ts';

/** Pass and shoot for each half of the keyboard, then a rest: a flurry of presses would rush the strokes. */
const BEATS = [['KeyF', 'KeyK'], ['KeyG', 'KeyL'], ...Array(8).fill([])];
const BEAT_MS = 150;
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

/** Passes and shoots with the default keys until `isEnough(board)`, or the match is over. It never ends goalless. */
export async function playUntil(page, isEnough = (_board) => false) {
  await page.locator('.ice').waitFor();
  for (let beat = 0; ; beat++) {
    const board = await readBoard(page);
    if (!board || isEnough(board)) return board;
    if (board.paused) await page.getByRole('button', { name: 'Resume' }).click();
    else if (board.home + board.away === 0 && !board.overtime && board.seconds <= GIVE_UP_SECONDS) await restart(page);
    const keys = board.moment === 'live' || board.moment === 'replay' ? BEATS[beat % BEATS.length] : [];
    for (const key of keys) await page.keyboard.down(key);
    // These are the rhythm of the hands, not a wait for the page.
    await page.waitForTimeout(BEAT_MS / 3);
    for (const key of keys) await page.keyboard.up(key);
    await page.waitForTimeout((BEAT_MS * 2) / 3);
  }
}

async function restart(page) {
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
 * gives the score. The result is then on screen, and its Continue button goes back. A minute's match takes about 80 s.
 */
export async function playMatch(page) {
  await page.getByRole('button', { name: 'Drop the puck' }).click();
  await playUntil(page);
  return savedResult(page);
}
