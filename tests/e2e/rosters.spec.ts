import { expect, test } from '@playwright/test';
import { call, expectAccessible, launch, openAt } from './support/app.ts';

let running;
test.beforeEach(async () => {
  running = await launch();
});
test.afterEach(async () => {
  await running.app.close();
  expect(running.faults).toEqual([]);
});

const button = (name) => running.page.getByRole('button', { name });

test('a club is founded, signs a player, sells him, and undo brings him back', async () => {
  const { page } = running;
  await openAt(page, { screen: 'teams' });
  await expect(button(/Canada/)).toContainText('25 players');
  await expectAccessible(page);
  await button('New team').click();
  await page.getByLabel('Name').fill('Canada');
  await page.getByLabel('Colour set 3').check();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('already means the team Canada');
  await expectAccessible(page);
  await page.getByLabel('Name').fill('Lynx');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No players yet')).toBeVisible();
  expect((await call(page, 'teams')).at(-1)).toMatchObject({ name: 'Lynx', kit: { base: '#5b2a9d' } });

  await button('Add player').click();
  await page.getByLabel('Name').fill('<b>Al</b>');
  await page.getByLabel('Number').fill('9');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  const row = page.getByRole('row', { name: /<b>Al<\/b>/ });
  await expect(row.getByTitle('Centre')).toBeVisible();
  await expectAccessible(page);

  await button(/^Transfer <b>/).click();
  await page.getByRole('combobox', { name: 'New team' }).selectOption('Finland');
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Transfer' }).click();
  await expect(row).toBeHidden();
  await button(/^Undo: Transfer/).click();
  await button(/^Retire <b>/).click();
  await button(/^Bring back/).click();
  await expect(row).toBeVisible();

  await button('Delete team').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete team' }).click();
  await expect(page.getByRole('heading', { name: 'Teams and rosters' })).toBeVisible();
  await expect(button(/^Lynx/)).toBeHidden();
});

test('the line-up changes by keyboard and by drag', async () => {
  const { page } = running;
  await openAt(page, { screen: 'roster', teamId: 2, tab: 'squad' });
  await button(/Evgeni Malkin/).press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(/Evgeni Malkin/)).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('Space');
  await button(/Pavel Datsyuk/).press('Enter');
  await expect(button(/Evgeni Malkin/)).toBeFocused();

  await button(/Vladimir Tarasenko/).scrollIntoViewIfNeeded();
  await button(/Vladimir Tarasenko/).dragTo(button(/Ilya Kovalchuk/));
  await expect(page.getByRole('group', { name: 'On the table' })).toContainText('Tarasenko');
  const { lineUp, bench } = await call(page, 'squad', { teamId: 2 });
  expect([lineUp.C, lineUp.RW, bench[2]].map(({ name }) => name)).toEqual([
    'Evgeni Malkin',
    'Vladimir Tarasenko',
    'Pavel Datsyuk',
  ]);
});
