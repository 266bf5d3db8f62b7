import { closeSync, openSync, rmSync, writeSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { databaseFile } from '../../electron/data-folder.ts';
import { backUpDaily } from '../../electron/services/data/backups.ts';
import { openStore } from '../../electron/services/data/store.ts';
import { ensureTeam } from '../../electron/services/teams/teams.ts';
import { found, playMatch, settleDueGames } from '../support/career.ts';
import { scratchFolder, shaibu } from '../support/store.ts';
import { answerFileDialogs, call, expectAccessible, launch, menuLabels, openAt, reload } from './support/app.ts';

let running;
test.afterEach(() => running.app.close());
const button = (name) => running.page.getByRole('button', { name });

/** A data folder with a team called Otters, and a backup of it. */
function backedUpFolder() {
  const folder = scratchFolder();
  const db = openStore(folder);
  ensureTeam(db, 'Otters');
  backUpDaily(db);
  db.close();
  return folder;
}

test('a missing database is offered back; set aside under the open window, it takes no more changes', async () => {
  const folder = backedUpFolder();
  rmSync(databaseFile(folder));
  running = await launch(folder);
  const { app, page } = running;
  await expect(page.getByRole('dialog', { name: 'Your data file is missing' })).toBeVisible();
  await button('Restore it').click();
  await expect(page.getByText('The backup was restored.')).toBeVisible();

  await answerFileDialogs(app, databaseFile(folder));
  await expect(call(page, 'backUp')).rejects.toThrow('Shaibu’s own database');
  await expect(call(page, 'exportTable', { table: { what: 'everything' }, format: 'xlsx' })).rejects.toThrow(
    'Shaibu’s own database',
  );

  const db = openStore(folder);
  db.pragma('wal_checkpoint(TRUNCATE)');
  db.close();
  const file = openSync(databaseFile(folder), 'r+');
  writeSync(file, Buffer.alloc(8192, 0xa5), 0, 8192, 16 * 4096);
  closeSync(file);
  expect((await shaibu(folder, 'export', 'games')).stderr).toContain('set aside');
  await expect(page.getByRole('dialog', { name: 'Your data file was damaged' })).toBeVisible();
  await button('Restore it').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await call(page, 'startDefaultTournament');
  await app.close();
  running = await launch(folder);
  expect(await call(running.page, 'tournamentNames')).toHaveLength(1);
  expect((await call(running.page, 'teams')).at(-1).name).toBe('Otters');
});

test('one slip loses no typing, no trade of places and no screen', async () => {
  running = await launch(backedUpFolder());
  const { page } = running;
  await openAt(page, { screen: 'teams' });
  await button(/^New team/).click();
  await button('Cancel').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(/^New team/).click();
  await page.getByLabel('Name').fill('Lynxes');
  // Closed even for a frame, it would let a second Escape through to the screen.
  await page.getByRole('dialog').evaluate((dialog) => dialog.addEventListener('close', () => dialog.remove()));
  for (let press = 0; press < 3; press++) {
    await page.keyboard.press('Escape');
    await expect(button('Keep editing')).toBeVisible({ visible: press !== 1 });
    await page.evaluate(() => document.activeElement.blur());
  }
  await expectAccessible(page);
  await button('Keep editing').press('Enter');
  await expect(page.getByLabel('Name')).toBeFocused();
  await expect(page.getByLabel('Name')).toHaveValue('Lynxes');
  await button('Cancel').dblclick();
  await expect(page.getByLabel('Name')).toHaveValue('Lynxes');
  await button('Discard it').click();

  await button(/^Otters/).click();
  await button('Record').click();
  await button('Roster').click();
  await button('Delete team').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete team' }).click();
  await expect(page.getByRole('heading', { name: 'Teams and rosters' })).toBeVisible();
  await expect(button(/^New team/)).toBeVisible();

  await openAt(page, { screen: 'roster', teamId: 2, tab: 'squad' });
  await button(/Evgeni Malkin/).waitFor();
  const before = await call(page, 'squad', { teamId: 2 });
  // Both trades are made before the first can have been saved.
  await page.evaluate(
    async (names) => {
      for (const name of names) {
        [...document.querySelectorAll('.line-up-table button')]
          .find(({ ariaLabel }) => ariaLabel.includes(name))
          .click();
        await Promise.resolve();
      }
    },
    ['LD', 'RD', 'LW', 'RW'].map((slot) => before.lineUp[slot].name),
  );
  const { LD, RD, LW, RW } = before.lineUp;
  await expect
    .poll(async () => (await call(page, 'squad', { teamId: 2 })).lineUp)
    .toMatchObject({ LD: RD, RD: LD, LW: RW, RW: LW });

  await openAt(page, { screen: 'settings' });
  await page.getByRole('checkbox').first().press('Escape');
  await expect(button(/^Career/)).toBeVisible();
  expect(running.faults).toEqual([]);
});

test("a career's stakes are the same after a live update as on a fresh page, and promotion brings its kit at once", async () => {
  const folder = scratchFolder();
  const db = openStore(folder);
  const careerId = found(db);
  const play = (scored, conceded) =>
    db.transaction(() => [playMatch(db, careerId, scored, conceded), settleDueGames(db, careerId)])();
  for (let round = 0; round < 3; round++) play(2, 1);
  db.exec('UPDATE unlocked_kits SET celebrated = 1');
  running = await launch(folder);
  const { page } = running;
  await openAt(page, { screen: 'career', careerId });
  await page.getByText('Round 4 of 5').waitFor();
  play(2, 1);
  await page.getByText('Round 5 of 5').waitFor();
  const live = await page.locator('.career-stakes').textContent();
  await reload(page);
  await expect(page.locator('.career-stakes')).toHaveText(live);
  play(2, 1);
  await expect(page.getByRole('dialog')).toContainText(/promot/i);
  db.close();
});

test('the page, the menu and the errors speak the first of the system’s languages that the game knows', async () => {
  running = await launch(scratchFolder(), { LANGUAGE: 'uk:ru:en' });
  const { app, page } = running;
  await expect(button(/^Карьера/)).toBeVisible();
  await expect.poll(() => menuLabels(app)).toContain('Файл');
  await expect(call(page, 'undo')).rejects.toThrow(/[а-я]/);
});
