import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { scratchFolder, shaibu } from '../support/store.ts';
import { answerFileDialogs, call, launch, openAt, reload } from './support/app.ts';
import { playMatch } from './support/play.ts';

const sum = (rows, value) => rows.reduce((total, row) => total + Number(value(row)), 0);
const leadersOn = (page) => page.getByRole('table', { name: 'Scoring leaders' });

test('two friends play a six-team tournament from the first face-off to the export', async () => {
  test.slow();
  const { app, page, folder, faults } = await launch();
  await page.getByRole('button', { name: 'Start a tournament' }).click();
  await expect(page.getByRole('button', { name: 'Take teams' })).toBeVisible();
  const { next } = await call(page, 'unfinishedTournament');
  await page.getByRole('textbox', { name: `Who plays ${next.home.team.name}` }).fill('Anna');
  await page.getByRole('textbox', { name: `Who plays ${next.away.team.name}` }).fill('Boris');
  await page.getByRole('radio', { name: '1', exact: true }).check();
  await page.getByRole('button', { name: 'Take teams' }).click();

  const upNext = page.getByRole('region', { name: 'Up next' });
  await expect(upNext).toContainText(/Anna.*Shoot.*Boris.*Shoot/);
  await upNext.getByRole('button', { name: 'Play', exact: true }).click();
  const score = await playMatch(page);
  expect(score.home + score.away).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Continue' }).click();

  await page.getByRole('button', { name: 'Simulate the rest' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Simulate' }).click();
  const champion = (page) => page.getByRole('listitem', { name: 'Champion' });
  await expect(champion(page)).toBeVisible({ timeout: 240_000 });
  // The final may end before the bronze game, which is played beside it.
  await expect(page.getByRole('listitem', { name: 'Bronze' })).toBeVisible();
  const winner = await champion(page).textContent();
  // A fresh page, so that the leaders are not caught between the last two games.
  await reload(page);
  await expect(leadersOn(page).locator('..')).toHaveAttribute('aria-busy', 'false');
  const leaders = await leadersOn(page).textContent();
  await app.close();

  const exported = async (what) => JSON.parse((await shaibu(folder, 'export', what, '--format', 'json')).stdout);
  const [games, goalies, teamGoals] = await Promise.all(['games', 'goalies', 'team-goals'].map(exported));
  expect(games.filter((game) => game.homeGoals !== null)).toHaveLength(19);
  expect(games[0]).toMatchObject({ homeGoals: score.home, awayGoals: score.away });

  const again = await launch(folder);
  await expect(champion(again.page)).toHaveText(winner);
  await expect(leadersOn(again.page)).toHaveText(leaders);

  const file = join(scratchFolder(), 'skaters.csv');
  await answerFileDialogs(again.app, file);
  await again.page.getByRole('tab', { name: 'Stars' }).click();
  await again.page.getByRole('region', { name: 'Skaters' }).getByRole('button', { name: 'Export' }).click();
  await again.page.getByRole('button', { name: 'CSV table' }).click();
  await expect(again.page.getByRole('status')).toContainText('skaters.csv');
  const rows = parse(readFileSync(file), { bom: true, columns: true });
  const credited =
    sum(rows, (row) => row.goals) + sum(goalies, (row) => row.goals) + sum(teamGoals, (row) => row.teamOnlyGoals);
  expect(credited).toBe(sum(games, (game) => game.homeGoals + game.awayGoals));
  expect([...faults, ...again.faults]).toEqual([]);
  await again.app.close();
});

test('Start, pressed before the suggested name has come, still gives the tournament that name', async () => {
  const { app, page, faults } = await launch();
  const name = await call(page, 'freeTournamentName');
  await openAt(page, { screen: 'tournaments' });
  await page.evaluate(() =>
    new MutationObserver((_changes, observer) => {
      const start = document.querySelector<HTMLElement>('.set-up-foot [type="submit"]');
      if (start) observer.disconnect();
      start?.click();
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await page.getByRole('button', { name: 'New tournament' }).first().click();
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
  expect(faults).toEqual([]);
  await app.close();
});
