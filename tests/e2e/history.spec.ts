import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { listMatches } from '../../db/match-list.ts';
import { openDatabase } from '../../db/open.ts';
import { databaseFile } from '../../electron/data-folder.ts';
import { skaterTable } from '../../electron/services/history/leaders.ts';
import { editPlayer } from '../../electron/services/teams/rosters.ts';
import { squadOf } from '../../electron/services/teams/squads.ts';
import { fillHistory } from '../support/history.ts';
import { realGames } from '../support/recorded-games.ts';
import { scratchFolder, shaibu } from '../support/store.ts';
import { answerFileDialogs, expectAccessible, launch, openAt, resize } from './support/app.ts';

const MARKUP = '<b>Šimon</b> "Ace"';
const folder = scratchFolder();
let run: Awaited<ReturnType<typeof launch>>;
let firstMatch: ReturnType<typeof listMatches>[number];
let topScorer: ReturnType<typeof skaterTable>[number];

test.beforeAll(async () => {
  const db = openDatabase(databaseFile(folder));
  editPlayer(db, { ...squadOf(db, 1).lineUp.C, name: MARKUP });
  // Two whole tournaments, and two games of a third.
  fillHistory(db, 40, realGames(2, 2), 2);
  [firstMatch] = listMatches(db, { oldestFirst: true });
  [topScorer] = skaterTable(db, {});
  db.close();
  run = await launch(folder);
  await resize(run, 960, 600);
});

test.afterEach(() => expect(run.faults).toEqual([]));
test.afterAll(() => run.app.close());

const column = (table, field) => table.locator(`td[data-field="${field}"]`);

async function expectSound(page) {
  await expectAccessible(page);
  expect(await page.locator('main').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
}

test('the stars are searched, sorted by keyboard, explained, and exported as they stand', async () => {
  const { app, page } = run;
  await openAt(page, { screen: 'tournament', tournamentId: 1, tab: 'stars' });
  await expect(page.locator('.stars-all-star')).toHaveCount(6);
  await expect(page.locator('.stars-awards .stars-card')).toHaveCount(4);
  const skaters = page.getByRole('region', { name: 'Skaters' });
  await expect(column(skaters, 'name')).toHaveCount(25);
  await expectSound(page);

  await page.getByLabel('Search by name').fill('simon');
  await expect(column(skaters, 'name')).toHaveText([MARKUP]);
  await page.getByLabel('Search by name').fill('');
  await page.getByLabel('Position', { exact: true }).selectOption({ label: 'Defender' });
  await page.getByLabel('Stage').selectOption({ label: 'Final' });
  await expect(column(skaters, 'position')).toHaveText(['D', 'D', 'D', 'D']);

  await skaters.getByRole('button', { name: 'P/GP' }).focus();
  // A tooltip closes when the page scrolls, so the scrolling to the header has to be over.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.keyboard.press('Tab');
  await expect(page.getByRole('tooltip', { name: 'Shots on goal' })).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(skaters.locator('th[aria-sort="ascending"]')).toHaveText('S');
  await expect(async () => {
    const shots = (await column(skaters, 'shots').allTextContents()).map(Number);
    expect(shots).toEqual(shots.toSorted((a, b) => a - b));
  }).toPass();

  const file = join(scratchFolder(), 'defenders.json');
  await answerFileDialogs(app, file);
  await skaters.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: /JSON/ }).click();
  await expect(page.getByRole('status')).toContainText('defenders.json');
  await expect(column(skaters, 'name')).toHaveText(JSON.parse(readFileSync(file, 'utf8')).map(({ name }) => name));
});

test('the list of matches is filtered, a goal is replayed, and Back finds the list as it was', async () => {
  const { page } = run;
  await openAt(page, { screen: 'history' });
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText('26–40 of 40')).toBeVisible();
  await expectSound(page);
  await page.getByLabel('From').fill('2030-01-01');
  await page.locator('.empty').getByRole('button', { name: 'Clear filters' }).click();
  await page.getByLabel('Tournament').selectOption({ label: 'Cup 3' });
  await expect(column(page, 'score')).toHaveCount(2);

  await column(page, 'score').first().getByRole('button').click();
  await expect(page.locator('.stars-card')).toHaveCount(3);
  const [home, away] = (await page.locator('.scoreline-score .headline').textContent()).split('–').map(Number);
  await expect(page.getByRole('button', { name: /^Replay/ })).toHaveCount(home + away);
  await expect(page.getByRole('img', { name: /^Shot map/ })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Shots and goals over time' })).toBeVisible();
  await expectSound(page);
  await page
    .getByRole('button', { name: /^Replay/ })
    .first()
    .click();
  await expect(page.getByRole('dialog').getByRole('slider')).not.toHaveValue('0');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(column(page, 'score')).toHaveCount(2);
});

test('every table of the history leads to the pages of players, teams and people', async () => {
  const { page } = run;
  const open = async (tab, shown) => {
    await page.getByRole('tab', { name: tab }).click();
    await expect(page.locator(shown).first()).toBeVisible();
    await expectSound(page);
  };
  const follow = async (field) => {
    await column(page, field).first().getByRole('button').click();
    await open('Overview', 'section[aria-label="Awards"]');
  };
  await openAt(page, { screen: 'history' });
  await open('Honours', '.history-honours');
  await expect(page.locator('.history-honours h2')).toHaveText(['Cup 2', 'Cup 1']);
  await open('Records', '.history-records');

  await open('Players', 'table[aria-label="Goalies"]');
  await follow('name');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(topScorer.name);
  await open('Game log', 'table[aria-label="Game log"]');
  await expect(column(page, 'score')).toHaveCount(topScorer.games);
  await open('Goals', topScorer.goals > 0 ? 'table[aria-label="Goals"]' : '.empty');
  await expect(page.getByRole('button', { name: /^Replay/ })).toHaveCount(Math.min(25, topScorer.goals));
  await page.keyboard.press('Escape');

  await open('Teams', 'table[aria-label="Teams"]');
  await follow('team');
  await expect(column(page.getByRole('table', { name: 'Head to head' }), 'team')).toHaveCount(5);
  await open('Players', 'table[aria-label="Skaters"]');
  await open('Matches', '.history-matches');
  await page.keyboard.press('Escape');

  await open('People', 'table[aria-label="People"]');
  const rating = await column(page, 'elo').first().textContent();
  await follow('person');
  await expect(page.getByRole('img', { name: `Elo rating over time: now ${rating}` })).toBeVisible();
  await open('Matches', '.history-matches');
});

test('a result corrected from the command line shows on the open page at once', async () => {
  const { page } = run;
  const { home, away } = firstMatch.teams;
  await openAt(page, { screen: 'matchPage', matchId: firstMatch.id });
  await expect(page.locator('.scoreline')).toBeVisible();
  const corrected = await shaibu(folder, 'result', 'Cup 1', home.code, away.code, '41-0', '--stage', 'group', '--yes');
  expect(corrected.code).toBe(0);
  await expect(page.getByText('This game does not count')).toBeVisible();

  await openAt(page, { screen: 'history', tab: 'records' });
  await page.getByRole('region', { name: 'Biggest win' }).getByRole('button', { name: /41–0/ }).click();
  await expect(page.getByRole('heading', { name: 'Only the score is known' })).toBeVisible();
  await expectSound(page);
});

test('the tabs are one stop for Tab, and the arrows, Home and End go among them', async () => {
  const { page } = run;
  await openAt(page, { screen: 'history', tab: 'matches' });
  await page.getByRole('tab', { name: 'Matches' }).focus();
  for (const [key, name] of [
    ['ArrowRight', 'Players'],
    ['End', 'Records'],
    ['ArrowRight', 'Matches'],
    ['ArrowLeft', 'Records'],
    ['Home', 'Matches'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('tab', { name, selected: true })).toBeFocused();
    await expect(page.getByRole('tabpanel', { name })).toBeVisible();
  }
  await page.keyboard.press('Tab');
  await expect(page.getByRole('combobox', { name: 'Tournament' })).toBeFocused();
});

test('a key that follows a click at once finds the new screen', async () => {
  const { page } = run;
  await openAt(page, { screen: 'history', tab: 'teams' });
  const chosen = await page.getByRole('tab', { name: 'People' }).evaluate((tab: HTMLElement) => {
    tab.click();
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));
    return tab.ariaSelected;
  });
  expect(chosen).toBe('true');
});

test('a Tab that comes before the new screen has unfolded goes to its first control', async () => {
  const { page } = run;
  await openAt(page, { screen: 'history', tab: 'players' });
  await page.getByRole('tab', { name: 'Players' }).focus();
  // As on a machine so slow that no frame comes between the two keys.
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  await page.keyboard.press('Home');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('combobox', { name: 'Tournament' })).toBeFocused();
});

test('the honours come a page at a time, and their file holds every page', async () => {
  const long = scratchFolder();
  const db = openDatabase(databaseFile(long));
  fillHistory(db, 12 * 19, realGames(2, 2), 2);
  db.close();
  const { app, page, faults } = await launch(long);
  await openAt(page, { screen: 'history', tab: 'honours' });
  const names = page.locator('.history-honours h2');
  await expect(names).toHaveCount(10);
  await page.getByRole('button', { name: 'Last' }).click();
  await expect(names).toHaveText(['Cup 2', 'Cup 1']);
  const file = join(scratchFolder(), 'honours.csv');
  await answerFileDialogs(app, file);
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByRole('button', { name: /^CSV/ }).first().click();
  await expect(page.getByRole('status').filter({ hasText: 'honours.csv' })).toBeVisible();
  expect(readFileSync(file, 'utf8').match(/,Cup \d+,/g)).toHaveLength(12);
  expect(faults).toEqual([]);
  await app.close();
});
