import { expect, test } from '@playwright/test';
import { call, expectAccessible, launch, openAt } from './support/app.ts';
import { hurry, playMatch, quickSheet } from './support/play.ts';

test("a pupil's name can be typed letter by letter, and a lesson is then theirs", async () => {
  const { app, page } = await launch();
  await openAt(page, { screen: 'trainer' });
  const pupil = page.getByLabel('Who is training');
  await pupil.selectText();
  await page.keyboard.type('Anna');
  await expect(pupil).toHaveValue('Anna');
  await page.locator('.book-entry').first().click();
  await page.locator('.book-stage').first().click();
  await page.locator('canvas').first().waitFor();
  expect(JSON.parse(await page.evaluate(() => localStorage.trail)).at(-1)).toMatchObject({ person: 'Anna' });
  await app.close();
});

test('a lesson that is played with keys tells a miss, and gives a medal that the book keeps', async () => {
  const { app, page, faults } = await launch();
  await openAt(page, { screen: 'training', person: 'Anna', task: { combination: 'maltzev', stage: 'atSpeed' } });
  const { keyboard } = page;
  await page.locator('canvas').first().waitFor();
  await hurry(page);
  const letPass = (ms) => page.evaluate((ms) => window.skipTime(ms), ms);
  async function hold(keys, ms) {
    for (const key of keys) await keyboard.down(key);
    await page.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), ms);
    for (const key of keys) await keyboard.up(key);
  }

  await letPass(500);
  await hold(['KeyG'], 300);
  await expect(page.getByText('No carry')).toBeVisible();

  await openAt(page, { screen: 'training', person: 'Anna', task: { combination: 'shovel', stage: 'slow' } });
  await page.locator('canvas').first().waitFor();
  await hurry(page);
  const outcome = page.getByRole('dialog');
  await expect(async () => {
    if (await outcome.getByText('Not this time').isVisible())
      await page.getByRole('button', { name: 'Once more' }).click();
    await letPass(1000);
    await hold(['KeyW', 'KeyF'], 400);
    await hold([], 60);
    await hold(['KeyG'], 340);
    await letPass(3000);
    await expect(outcome.getByText('Bronze')).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [0], timeout: 100_000 });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Back to the trainer' }).click();
  await expect.poll(() => call(page, 'trainerResults')).toMatchObject([{ person: 'Anna', task: 'shovel', best: 1 }]);
  expect(faults).toEqual([]);
  await app.close();
});

test('two people share a side, and history credits both', async () => {
  const { app, page, faults } = await launch();
  const sheet = await quickSheet(page, 'Anna', null);
  await openAt(page, { screen: 'match', sheet: { ...sheet, home: { ...sheet.home, partner: 'Boris' } } });
  await expect(page.getByText('Left wing, left defender, goalie')).toBeVisible();
  await playMatch(page);
  await openAt(page, { screen: 'history', tab: 'people' });
  for (const name of ['Anna', 'Boris']) await expect(page.getByRole('row', { name: new RegExp(name) })).toBeVisible();
  expect(faults).toEqual([]);
  await app.close();
});
