import { expect, test } from '@playwright/test';
import { call, expectAccessible, launch, openAt, viewIn } from './support/app.ts';
import { namesOf, printed, unreadable } from './support/desk.ts';

/** Presses Tab, or Shift+Tab, until this has the focus. */
async function tabTo(target, key = 'Tab') {
  await target.waitFor();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses, `${target} is out of the keyboard’s reach`).toBeLessThan(40);
    await target.page().keyboard.press(key);
  }
}

async function pressButton(page, name, key = 'Tab') {
  await tabTo(page.getByRole('button', { name, exact: true }), key);
  await page.keyboard.press('Enter');
}

test('24 people play an evening on 6 tables, run from the keyboard alone', async () => {
  const run = await launch();
  const { page } = run;
  const { keyboard } = page;
  const names = namesOf(24);
  await pressButton(page, 'Tournaments');
  await pressButton(page, 'New tournament');
  await tabTo(page.getByRole('radio', { name: 'On this computer' }), 'Shift+Tab');
  await keyboard.press('ArrowRight');
  await tabTo(page.getByRole('textbox', { name: 'Name, club, ranking' }));
  await keyboard.insertText(
    names
      .map((name, seed) => `${name}\tRiga\t${seed + 1}`)
      .toReversed()
      .join('\n'),
  );
  await keyboard.press('Enter');
  await pressButton(page, 'By ranking');
  await expect(page.locator('.order-name')).toHaveText(names);
  await pressButton(page, 'Skip the list');
  await tabTo(page.getByRole('radio', { name: 'League and play-off' }));
  await keyboard.press('ArrowRight');
  await tabTo(page.getByRole('spinbutton', { name: 'Tables' }));
  await keyboard.type('6');
  await expect(page.locator('.set-up-sum')).toContainText(/68 games.*Ends/);
  await expectAccessible(page);
  await pressButton(page, 'Start');

  const grid = page.locator('.turn');
  await expect(grid.getByRole('textbox').first()).toBeFocused();
  await expect(grid.getByRole('listitem')).toHaveCount(6);
  await expect(page.getByRole('button', { name: /Watch|Simulate/ })).toHaveCount(0);
  expect(await unreadable(page)).toEqual([]);
  await expectAccessible(page);
  const [{ id: tournamentId }] = await call(page, 'tournamentNames');
  const view = () => viewIn(page, tournamentId);

  const [moved, displaced] = (await view()).next;
  await keyboard.press('Shift+Tab');
  await keyboard.press('Enter');
  await keyboard.press('ArrowDown');
  await pressButton(page, 'Move');
  // First, because the dialog is inside the row and names every pair.
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(grid.getByRole('listitem').first()).toContainText(displaced.home.team.name);
  expect((await view()).next.slice(0, 2).map(({ id }) => id)).toEqual([displaced.id, moved.id]);

  await keyboard.type('3-1o\n');
  await expect(grid.getByRole('alert')).toContainText('no overtime');
  await keyboard.press('Escape');

  const typed = new Map();
  for (let { next } = await view(); next.length > 0; { next } = await view()) {
    const games = next.filter(({ turn }) => turn === next[0].turn);
    await expect(page.getByRole('region', { name: `Turn ${next[0].turn}`, exact: true })).toBeVisible();
    for (const { id, home, away } of games) {
      const goals = [2 + (id % 9), id % 2];
      typed.set(id, (home.seed < away.seed ? goals : goals.toReversed()).join('-'));
    }
    await keyboard.type(games.map(({ id }) => `${typed.get(id)}\n`).join(''));
    await expect.poll(async () => (await view()).fixtures.filter(({ result }) => result).length).toBe(typed.size);
  }
  await expect(page.getByRole('listitem', { name: 'Champion' })).toContainText(names[0]);
  const { fixtures, places } = await view();
  expect(new Map(fixtures.map(({ id, result: { score } }) => [id, `${score.home}-${score.away}`]))).toEqual(typed);
  expect(places.map(({ place }) => place)).toEqual(names.map((_, index) => index + 1));

  await openAt(page, { screen: 'newTournament' });
  await page.getByRole('radio', { name: 'At real tables' }).check();
  await page.getByRole('button', { name: /^Same as last time/ }).click();
  await expect(page.locator('.order-name')).toHaveText(names);
  await expect(page.getByRole('spinbutton', { name: 'Tables' })).toHaveValue('6');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await grid.waitFor();
  const slips = await printed(run, 'Table slips');
  for (const name of names) expect(slips.split(name), name).toHaveLength(1 + 5);
  expect(await printed(run, 'Group sheets')).toMatch(/Group A.*Round 5.*Group D.*Quarterfinals.*Group A: place 1/is);
  expect(await call(page, 'members')).toHaveLength(24);
  expect(run.faults).toEqual([]);
  await run.app.close();
});
