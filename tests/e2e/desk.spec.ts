import { expect, test } from '@playwright/test';
import { openDatabase } from '../../db/open.ts';
import { databaseFile } from '../../electron/data-folder.ts';
import { call, expectAccessible, launch, openAt, viewIn } from './support/app.ts';

const PEOPLE = ['Anna', 'Борис', 'Chloé', 'Dag', 'Eero', 'Finn', 'Greta', 'Hugo', 'Ivo'];
const seedOf = ({ team }) => PEOPLE.indexOf(team.name);
const namesIn = ({ home, away }) => [home, away].map(({ team }) => team.name);

/** Types the next so many results without the mouse. The better seed wins. */
async function typeResults(page, tournamentId, count) {
  const nextGame = async () => (await viewIn(page, tournamentId)).next[0];
  await page.getByRole('tab', { name: 'Schedule' }).click();
  await page.keyboard.press('r');
  for (let typed = 0; typed < count; typed++) {
    const game = await nextGame();
    const [home, away] = namesIn(game);
    await expect(page.getByRole('spinbutton', { name: `Goals of ${away}` })).toHaveValue('');
    await expect(page.getByRole('spinbutton', { name: `Goals of ${home}` })).toBeFocused();
    await page.keyboard.type(seedOf(game.home) < seedOf(game.away) ? '3-1\n' : '1-3\n');
    await expect.poll(async () => (await nextGame())?.id).not.toBe(game.id);
  }
  if (await nextGame()) {
    await expect(page.getByRole('spinbutton', { name: /^Goals of/ }).first()).toHaveValue('');
    await page.keyboard.press('Escape');
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a nine-person evening: typed results, a withdrawal, a correction after the semifinals, and its undo', async () => {
  const { app, page, folder, faults } = await launch();
  await page.getByRole('button', { name: 'Tournaments' }).click();
  await page.getByRole('button', { name: 'New tournament' }).click();
  await page.getByRole('button', { name: 'Remove all' }).click();
  await page.getByRole('textbox', { name: 'Names, with commas' }).fill(PEOPLE.join(', '));
  await page.keyboard.press('Enter');
  await expect(page.locator('.set-up-sum')).toContainText('40 games');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.getByRole('tab', { name: 'Schedule' }).click();
  const [{ id: tournamentId }] = await call(page, 'tournamentNames');
  const view = (page) => viewIn(page, tournamentId);

  await page.keyboard.press('r');
  await expect(page.getByRole('spinbutton').first()).toBeFocused();
  await page.keyboard.type('4-2o\n');
  await expect(page.getByRole('alert')).toContainText('cannot be won by 2');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Discard' }).click();
  await typeResults(page, tournamentId, 12);

  await page.getByRole('tab', { name: 'Teams' }).click();
  await page.getByRole('row', { name: /Chloé/ }).getByRole('button', { name: 'Withdraw' }).click();
  await page.getByRole('radio', { name: 'Annul all' }).check();
  await expect(page.getByRole('region', { name: 'What follows' })).toContainText('Played games that stop counting: 3');
  await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
  await expect(page.getByText('Withdrew, games annulled')).toBeVisible();
  await typeResults(page, tournamentId, (await view(page)).next.length);
  expect((await view(page)).next.map(namesIn).sort()).toEqual([
    ['Anna', 'Eero'],
    ['Борис', 'Dag'],
  ]);
  await expect(page.getByRole('region', { name: /Semifinal/ })).toContainText('Dag');
  await typeResults(page, tournamentId, 2);
  const afterSemifinals = await view(page);

  // It was Finn who beat Eero, and so Finn is fourth.
  await page.getByRole('button', { name: /^Correct: (Eero.*Finn|Finn.*Eero)/ }).click();
  await page.getByRole('spinbutton', { name: 'Goals of Finn' }).fill('4');
  await page.keyboard.press('Enter');
  const question = page.getByRole('dialog', { name: 'Set games aside?' });
  await expect(question.getByRole('listitem')).toHaveText([/Anna.*Eero/]);
  expect(await view(page)).toEqual(afterSemifinals);
  await question.getByRole('button', { name: 'Set aside' }).click();
  await expect(page.getByRole('region', { name: 'Set aside' })).toContainText(/Anna.*Eero/);
  expect((await view(page)).next.map(namesIn)).toEqual([['Anna', 'Finn']]);
  await app.close();

  const again = await launch(folder);
  const setAside = again.page.getByRole('region', { name: 'Set aside' });
  await setAside.waitFor();
  await again.page.getByRole('button', { name: /^Undo: the correction of/ }).click();
  await expect(setAside).toBeHidden();
  expect(await view(again.page)).toEqual(afterSemifinals);
  await typeResults(again.page, tournamentId, 2);
  await again.page.getByRole('tab', { name: 'Play-off' }).click();
  await expect(again.page.getByRole('listitem', { name: 'Champion' })).toContainText('Anna');
  expect([...faults, ...again.faults]).toEqual([]);
  await again.app.close();
});

test('Escape while a result is being saved keeps it, asks nothing and does not go on to the next game', async () => {
  const { app, page, folder, faults } = await launch();
  const entrants = PEOPLE.slice(0, 4).map((name) => ({ team: name, person: name }));
  const tournamentId = await call(page, 'createTournament', { name: 'Slow disk', entrants });
  await openAt(page, { screen: 'tournament', tournamentId, tab: 'schedule' });
  await page.getByRole('button', { name: 'Type results' }).click();
  await expect(page.getByRole('spinbutton').first()).toBeFocused();

  const other = openDatabase(databaseFile(folder));
  other.exec('BEGIN IMMEDIATE');
  await page.keyboard.type('3-1\n');
  await page.keyboard.press('Escape');
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
  expect(await page.getByRole('button', { name: 'Discard' }).count()).toBe(0);
  other.close();

  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { fixtures } = await viewIn(page, tournamentId);
  expect(fixtures.flatMap(({ result }) => result?.score ?? [])).toEqual([{ home: 3, away: 1 }]);
  expect(faults).toEqual([]);
  await app.close();
});

test('a typed score means the same whatever was stored, and the next stage opens by itself', async () => {
  const { app, page, faults } = await launch();
  const entrants = ['Anna', 'Boris'].map((name) => ({ team: name, person: name }));
  const tournamentId = await call(page, 'createTournament', { name: 'Duel', entrants, rules: { playoff: 2 } });
  const results = async () => (await viewIn(page, tournamentId)).fixtures.map(({ result }) => result);
  const correct = async (keys, game = 0) => {
    await page
      .getByRole('button', { name: /^Correct/ })
      .nth(game)
      .click();
    await page.keyboard.type(keys);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    return (await results())[game];
  };
  await openAt(page, { screen: 'tournament', tournamentId, tab: 'schedule' });
  await page.getByRole('button', { name: 'Type results' }).waitFor();

  await page.keyboard.type('2-1o\n');
  await page
    .getByRole('dialog', { name: /Final/ })
    .getByText(/^Forfeit/)
    .click();
  await page.getByRole('button', { name: 'Boris forfeits' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await correct('3-2o\n')).toMatchObject({ score: { home: 3, away: 2 }, decided: 'overtime' });
  expect(await correct('\n')).toMatchObject({ decided: 'overtime' });
  expect(await correct('3-2\n')).toMatchObject({ decided: 'regulation' });
  expect(await correct('\n', 1)).toMatchObject({ source: 'forfeit' });
  expect(faults).toEqual([]);
  await app.close();
});
