import { expect, test } from '@playwright/test';
import { openStore } from '../../electron/services/data/store.ts';
import { found, playSeason, playMatch as saveMatch } from '../support/career.ts';
import { scratchFolder } from '../support/store.ts';
import { call, expectAccessible, launch, openAt } from './support/app.ts';
import { playMatch, quickSheet } from './support/play.ts';

const button = (page, name) => page.getByRole('button', { name });
const tab = (page, name) => page.getByRole('tab', { name });

test('a club is founded, changes its line-up, plays, and is as it was after a restart', async () => {
  test.slow();
  const first = await launch();
  let { page } = first;
  await button(page, /^Career/).click();
  await button(page, 'Found a club').click();
  await page.getByLabel('Name', { exact: true }).fill('Kitchen <b>Kings');
  await page.getByLabel('Match length').selectOption({ label: '1 minute' });
  await expectAccessible(page);
  await button(page, 'Start the first season').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kitchen <b>Kings');
  await expect(page.getByText('Season 1 · Third Division')).toBeVisible();
  await expectAccessible(page);

  const [{ id: careerId }] = await call(page, 'careers');
  const { squad: founders } = await call(page, 'career', { careerId });
  const substitute = founders.bench[2];
  await tab(page, 'Squad').click();
  await button(page, `Forward: ${substitute.name}`).press('Enter');
  await button(page, /^Centre:/).press('Enter');
  await expect(button(page, `Centre: ${substitute.name}`)).toBeVisible();
  await expectAccessible(page);

  await tab(page, 'Club').click();
  await expect(tab(page, 'Club')).toHaveAttribute('aria-selected', 'true');
  await button(page, 'Play the match').click();
  const score = await playMatch(page);
  await button(page, 'Continue').click();
  await expect(page.getByText('Round 2 of 5')).toBeVisible();
  const gamesPlayed = async () => {
    const { season } = await call(page, 'career', { careerId });
    return Object.values(season.divisions).flatMap(({ fixtures }) => fixtures.filter(({ result }) => result)).length;
  };
  // Two rounds of nine games, less the club's second.
  await expect.poll(gamesPlayed, { timeout: 120_000 }).toBe(17);
  const before = await call(page, 'career', { careerId });
  expect(before.season.divisions[3].fixtures.find(({ result }) => result?.source === 'played').result.score).toEqual(
    score,
  );
  expect(before.squad.lineUp.C).toMatchObject({ id: substitute.id, energy: 75 });
  expect(before.squad.bench[2]).toMatchObject({ id: founders.lineUp.C.id, energy: 100 });
  expect(first.faults).toEqual([]);
  await first.app.close();

  const second = await launch(first.folder);
  ({ page } = second);
  await openAt(page, { screen: 'careers' });
  await button(page, 'Continue with Kitchen <b>Kings').click();
  await expect(page.getByText('Round 2 of 5')).toBeVisible();
  expect(await call(page, 'career', { careerId })).toEqual(before);
  await tab(page, 'Squad').click();
  await expect(button(page, `Centre: ${substitute.name}`)).toHaveAccessibleName(/75/);
  expect(second.faults).toEqual([]);
  await second.app.close();
});

test('a promotion is celebrated, a prospect signs, the kits hang in the locker room, and deleting asks first', async () => {
  const folder = scratchFolder();
  const db = openStore(folder);
  const careerId = found(db);
  playSeason(db, careerId, 2, 1);
  db.close();
  const { app, page, faults } = await launch(folder);
  await openAt(page, { screen: 'career', careerId });
  for (const kit of ['Pond Classic', 'Sergeant', 'Northern Lights']) {
    await expect(page.getByRole('dialog').getByRole('heading', { name: kit })).toBeVisible();
    if (kit === 'Sergeant') await expectAccessible(page);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('heading', { name: 'Promoted!' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Meet the prospects').click();
  const [, , specialist] = (await call(page, 'career', { careerId })).prospects;
  await page.getByRole('radio', { name: specialist.name }).check();
  await expectAccessible(page);
  await button(page, 'Sign and start season 2').click();

  await expect(page.getByText('Season 2 · Second Division')).toBeVisible();
  await tab(page, 'Squad').click();
  await expect(page.getByRole('rowheader', { name: specialist.name })).toBeVisible();
  await tab(page, 'League').click();
  await page.getByLabel('Season', { exact: true }).selectOption({ label: 'Season 1' });
  await expect(page.getByRole('region', { name: 'Third Division' }).getByRole('row').nth(1)).toContainText(
    'Kitchen Kings',
  );
  await expectAccessible(page);
  await tab(page, 'History').click();
  await expect(page.getByRole('row', { name: /Third Division 1 5–0–0 10:5 Promoted/ })).toBeVisible();
  await expectAccessible(page);

  await openAt(page, { screen: 'lockerRoom' });
  await expect(page.getByText('3 of 18 kits unlocked')).toBeVisible();
  await expect(page.getByText('10 of 100')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectAccessible(page);

  await openAt(page, { screen: 'careers' });
  await button(page, 'Delete the career of Kitchen Kings').click();
  await expectAccessible(page);
  expect(await call(page, 'careers')).toHaveLength(1);
  await page.getByRole('dialog').getByRole('button', { name: 'Delete the career' }).click();
  await expect(page.getByText('From the pond to the title')).toBeVisible();
  await expectAccessible(page);
  expect(await call(page, 'unlockedKits')).toHaveLength(3);
  expect(faults).toEqual([]);
  await app.close();
});

test('one press rests three of a tired six', async () => {
  const folder = scratchFolder();
  const db = openStore(folder);
  const careerId = found(db);
  for (let round = 0; round < 3; round++) saveMatch(db, careerId, 0, 1);
  db.close();
  const { app, page, faults } = await launch(folder);
  await openAt(page, { screen: 'career', careerId });
  await expect(page.getByText('6 starters are tired.')).toBeVisible();
  await button(page, 'Rotate').click();
  await expect(page.getByText('3 starters are tired.')).toBeVisible();
  expect(faults).toEqual([]);
  await app.close();
});

test('a kit won in a career is worn on the ice of a quick match', async () => {
  const folder = scratchFolder();
  const db = openStore(folder);
  saveMatch(db, found(db), 2, 1);
  db.exec('UPDATE unlocked_kits SET celebrated = 1');
  db.close();
  const { app, page } = await launch(folder);
  const greenOnIceIn = async (kit) => {
    await openAt(page, { screen: 'match', sheet: await quickSheet(page) });
    await page.getByRole('radio', { name: kit }).first().check();
    await button(page, 'Drop the puck').click();
    await page.locator('.ice[data-moment="live"]').waitFor();
    return page.locator('.ice-canvas canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const isGreen = (at) => data[at + 1] > data[at] + 50 && data[at + 1] > data[at + 2] + 25;
      return new Uint32Array(data.buffer).filter((_, pixel) => isGreen(4 * pixel)).length;
    });
  };
  expect(await greenOnIceIn('Home kit')).toBeLessThan(50);
  expect(await greenOnIceIn('Pond Classic')).toBeGreaterThan(500);
  await app.close();
});
