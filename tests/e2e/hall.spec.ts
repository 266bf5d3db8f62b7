import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { openDatabase } from '../../db/open.ts';
import { databaseFile } from '../../electron/data-folder.ts';
import { eveningOf, groupsAndPlayoff, names } from '../support/hall.ts';
import { scratchFolder, shaibu } from '../support/store.ts';
import { answerFileDialogs, call, expectAccessible, launch, openAt, resize } from './support/app.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function hallWith(people, tables, groups) {
  const folder = scratchFolder();
  const db = openDatabase(databaseFile(folder));
  const { id: tournamentId, view } = eveningOf(people, { db, tables, plan: groupsAndPlayoff(groups, 2) });
  const { next } = view();
  db.close();
  const run = await launch(folder);
  await openAt(run.page, { screen: 'tournament', tournamentId });
  return { ...run, tournamentId, next };
}

function phoneBrowser() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-background-networking'] });
}

test('a phone finds its next table and follows the results, and only while the switch is on', async () => {
  const { app, page, folder, next, faults } = await hallWith([...names(11), '<img src=x>'], 3, 2);
  const kept = join(scratchFolder(), 'club.html');
  await answerFileDialogs(app, kept);
  await button(page, 'Publish').click();
  await page.getByLabel('Network').selectOption({ label: '127.0.0.1 (this computer only)' });
  await page.getByRole('checkbox', { name: 'Show it on phones' }).click();
  const url = await page.getByRole('dialog').locator('output').textContent();
  await page.getByRole('checkbox', { name: 'Write it again' }).check();
  await expectAccessible(page);
  await button(page, 'Save the page…').click();
  await expect(page.getByText(`Saved: ${kept}`)).toBeVisible();

  const browser = await phoneBrowser();
  const phone = await (await browser.newContext({ viewport: { width: 360, height: 740 }, isMobile: true })).newPage();
  const asked = new Set();
  phone.on('request', (request) => asked.add(request.url()));
  await phone.goto(url);
  const { home, away, table } = next[1];
  await phone.getByRole('searchbox', { name: 'Find me' }).fill(home.team.name.toUpperCase());
  const me = phone.locator('.person[open]');
  await expect(me).toContainText(new RegExp(`Table\\s*${table}.*${away.team.name}`, 's'));
  await expect(phone.locator('#tables')).toContainText('<img src=x>');
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(phone);

  await shaibu(folder, 'result', 'Evening', home.team.name, away.team.name, '17-3');
  await expect(me).toContainText(`${home.team.name} 17`);
  await expect.poll(() => readFileSync(kept, 'utf8')).toContain('>17<');
  expect([...asked]).toEqual([url]);
  const status = async (address, method = 'GET') => (await fetch(address, { method })).status;
  expect([await status(new URL('/', url)), await status(`${url}/shaibu.db`), await status(url, 'POST')]).toEqual([
    404, 404, 405,
  ]);

  await page.getByRole('button', { name: /^Publish/ }).click();
  await page.getByRole('checkbox', { name: 'Show it on phones' }).click();
  await expect(phone.getByRole('status')).toContainText('No connection');
  await expect(fetch(url)).rejects.toThrow();
  expect(faults).toEqual([]);
  await browser.close();
  await app.close();
});

test('the TV shows a turn of 64 people in whole, large names, and the clock outlives a restart', async () => {
  const first = await hallWith(64, 32, 8);
  await button(first.page, 'TV board').waitFor();
  await first.page.keyboard.press('F2');
  await expect(first.page.getByRole('timer')).toContainText('Get ready');
  await first.page.keyboard.press('F2');
  await expect(first.page.getByRole('timer')).toContainText('Paused');
  const paused = await first.page.getByRole('timer').textContent();
  await first.app.close();

  const { app, page, faults } = await launch(first.folder);
  const [board] = await Promise.all([app.waitForEvent('window'), button(page, 'TV board').click()]);
  await expect(board.getByRole('timer')).toHaveText(paused);
  await resize({ app, page: board }, 1920, 1080);
  const legible = () =>
    board.locator('.tv-turn-games .whole-name').evaluateAll((shown) =>
      shown
        .filter((name) => Number.parseFloat(getComputedStyle(name).fontSize) * name.currentCSSZoom >= 24)
        .filter((name) => name.scrollWidth <= name.clientWidth + 1 && name.getBoundingClientRect().bottom < innerHeight)
        .map((name) => name.textContent)
        .sort(),
    );
  await expect.poll(legible).toEqual(names(64).sort());
  await expectAccessible(board);
  await call(page, 'resetClock', { tournamentId: first.tournamentId });
  await expect(board.getByRole('timer')).toHaveCount(0);
  await board.keyboard.press('PageDown');
  await expect(board.getByRole('heading', { name: 'Next: turn 2' })).toBeVisible();
  expect(faults).toEqual([]);
  await app.close();
});

test('a season is started, counts the best evenings, and is saved as a PDF', async () => {
  const folder = scratchFolder();
  const db = openDatabase(databaseFile(folder));
  const orders = ['ABC', 'BAC', 'BCA'];
  for (const order of orders) eveningOf([...order], { db, name: `Evening ${order}` }).playAll();
  db.close();
  const { app, page, faults } = await launch(folder);
  await openAt(page, { screen: 'tournaments' });
  await button(page, 'New season').click();
  await page.getByLabel('Name').fill('Winter');
  await page.getByLabel('best results count').fill('2');
  for (const order of orders) await page.getByRole('checkbox', { name: `Evening ${order}` }).check();
  await expectAccessible(page);
  await button(page, 'Save').click();
  const leader = page.getByRole('table', { name: 'Ranking' }).locator('tbody tr').first();
  await expect(leader.getByRole('cell')).toHaveText(['1', 'B', '200', '2', '3', '2', '(85)', '100', '100']);
  await expect(page.getByRole('img', { name: 'The race' }).locator('path')).toHaveCount(3);
  await expectAccessible(page);
  const file = join(folder, 'winter.pdf');
  await answerFileDialogs(app, file);
  await button(page, 'PDF').click();
  await expect(page.getByText(`Saved: ${file}`)).toBeVisible();
  expect(execFileSync('pdftotext', ['-raw', file, '-'], { encoding: 'utf8' })).toMatch(/Winter.*1 B 200/is);
  expect(faults).toEqual([]);
  await app.close();
});
