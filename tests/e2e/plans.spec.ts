import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { answerFileDialogs, call, expectAccessible, launch, openAt, viewIn } from './support/app.ts';
import { favouritesWin, namesOf, printed, unreadable } from './support/desk.ts';

let run;
let page;

test.beforeAll(async () => {
  run = await launch();
  page = run.page;
});
test.afterEach(() => expect(run.faults).toEqual([]));
test.afterAll(() => run.app.close());

const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const tab = (name) => page.getByRole('tab', { name }).click();

async function open(name, names, phases) {
  const entrants = names.map((team) => ({ team, person: team }));
  const tournamentId = await call(page, 'createTournament', { name, entrants, plan: { phases } });
  await openAt(page, { screen: 'tournament', tournamentId });
  return tournamentId;
}

test('a plan is chosen by name, refused with its phase and cause, dealt three ways, saved and started', async () => {
  const names = namesOf(12);
  await openAt(page, { screen: 'newTournament' });
  await button('Remove all').click();
  await page.getByRole('textbox', { name: 'Names, with commas' }).fill(names.join(', '));
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Olympics' }).check();
  await expect(page.getByRole('figure')).toContainText(/3 groups of 4.*18 games.*Bracket of 12.*12 games/);
  await page.getByRole('radio', { name: 'Groups and play-off' }).check();
  await expect(page.getByRole('figure')).toContainText(/2 groups of 6.*1–2 of each group.*Bracket of 4/);

  await button('Edit the plan').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: '2. Play-off' }).check();
  await dialog.getByLabel('To place').fill('7');
  await button('Save', dialog).click();
  await expect(dialog).toContainText('Phase Play-off: it takes place 7, but what feeds it has only 6 places.');
  await dialog.getByLabel('To place').fill('4');

  await dialog.getByRole('radio', { name: '1. Groups' }).check();
  const group = (letter) => dialog.getByRole('region', { name: `Group ${letter}` });
  const inA = () => group('A').locator('.whole-name').allTextContents();
  const bySnake = [0, 3, 4, 7, 8, 11].map((seed) => names[seed]);
  await expect(async () => {
    await button('Deal by lot').click();
    expect(await inA()).not.toEqual(bySnake);
  }).toPass();
  await button('Deal by snake').click();
  expect(await inA()).toEqual(bySnake);
  await group('B').getByText(names[1]).hover();
  await page.mouse.down();
  // A drag begins with the first move, and only the second is over a place to drop.
  for (const seed of [0, 3]) await group('A').getByText(names[seed]).hover();
  await page.mouse.up();
  await dialog.getByLabel(`Group of ${names[0]}`).selectOption('B');
  const byHand = bySnake.with(0, names[1]);
  expect(await inA()).toEqual(byHand);
  await expectAccessible(page);
  await button('Save', dialog).click();

  const file = join(run.folder, 'plan.json');
  await answerFileDialogs(run.app, file);
  await button('Save as').click();
  await expect(page.getByText('The plan is saved.')).toBeVisible();
  expect(JSON.parse(readFileSync(file, 'utf8')).phases[0].groups[0]).toEqual(byHand);
  await page.getByRole('radio', { name: 'Swiss' }).check();
  await button('Open').click();
  await button('Save', dialog).click();
  await button('Start').click();
  await tab('Standings');
  const [{ id: tournamentId }] = await call(page, 'tournamentNames');
  const [groups, playoff] = (await viewIn(page, tournamentId)).phases;
  expect(groups.groups[0].berths.map(({ entrant }) => entrant.team.name)).toEqual(byHand);
  expect(playoff.berths).toHaveLength(8);
});

test('a Swiss is drawn round by round, gets a final later in the day, and ends in places from 1 to N', async () => {
  const names = namesOf(5);
  const tournamentId = await open('Swiss', names, [{ name: 'Swiss', kind: 'swiss', rounds: 2 }]);
  await favouritesWin(page, tournamentId);
  await button('Draw round 2').waitFor();
  await tab('Plan');
  await button('Edit the plan').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('radio', { name: 'Knockout' })).toBeDisabled();
  await button('Add a phase after it').click();
  await dialog.getByLabel('To place').fill('2');
  await button('Save', dialog).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('figure')).toContainText(/Under way.*places 1–2.*Bracket of 2.*Waiting/);

  await tab('Overview');
  await button('Draw round 2').click();
  await page.getByRole('region', { name: 'Up next' }).waitFor();
  await favouritesWin(page, tournamentId);
  await expect(page.getByRole('listitem', { name: 'Champion' })).toContainText(names[0]);
  await tab('Places');
  await expect(page.locator('tbody tr > :first-child')).toHaveText(['1', '2', '3', '4', '5']);
});

for (const [title, count, phases, headings] of [
  ['a bracket of 64', 64, [{ name: 'Cup', kind: 'knockout' }], ['part 4 of 4', 'Finals']],
  ['a double elimination', 13, [{ name: 'Cup', kind: 'double-elimination' }], ['Winners’ bracket', 'Losers’ bracket']],
  ['each of eight groups', 24, [{ name: 'Groups', kind: 'groups', groups: 8 }], ['Group A', 'Group H']],
] as const) {
  test(`${title} shows every name whole, on screen and on paper`, async () => {
    const names = namesOf(count);
    await favouritesWin(page, await open(title, names, phases), 1);
    await tab(phases[0].kind === 'groups' ? 'Standings' : 'Play-off');
    for (const heading of headings) await expect(page.getByRole('heading', { name: heading }).first()).toBeVisible();
    expect(await unreadable(page)).toEqual([]);
    await expectAccessible(page);
    const report = await printed(run, 'Tournament report');
    expect(names.filter((name) => !report.includes(name))).toEqual([]);
  });
}
