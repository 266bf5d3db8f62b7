import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { connect } from '../../db/connection.ts';
import { call, expectAccessible, launch, openAt, reload } from './support/app.ts';
import { chooseAssisted, hurry, playUntil, quickSheet, readBoard, savedResult } from './support/play.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const databaseIn = (folder) => connect(join(folder, 'shaibu.db'));

test('a match cut off after a goal resumes with its score, clock and scorer, and is saved once', async () => {
  const first = await launch();
  let { page } = first;
  await openAt(page, { screen: 'quickMatch' });
  await page.getByRole('radio', { name: 'Person' }).last().check();
  await page.getByRole('radio', { name: '1', exact: true }).check();
  await expectAccessible(page);
  await button(page, 'To the table').click();
  await expect(page.getByText('New to this table?')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: /Equal figures/ })).toBeChecked();
  await expectAccessible(page);
  await chooseAssisted(page);
  await button(page, 'Drop the puck').click();

  // Canada's goalie is changed while play is on, so the change waits for a face-off.
  await playUntil(page, (board) => board.moment === 'live');
  await page.keyboard.press('Escape');
  await expect(page.locator('html')).not.toHaveAttribute('data-playing');
  await expectAccessible(page);
  await button(page, 'Substitutions: Canada').click();
  await page.getByRole('button', { name: /Roberto Luongo/ }).click();
  await page.getByRole('button', { name: /Carey Price/ }).click();
  await expect(page.getByText('Changes are made at the next face-off.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Done').click();
  await button(page, 'Resume').click();
  const kept = async () => (await call(page, 'interruptedMatch')).record;
  await expect(page.locator('html')).toHaveAttribute('data-playing');

  // With nobody playing the puck the referee steps in, and says why.
  await expect(page.getByText(/held the puck too long|No figure can reach/)).toBeVisible();
  await expect.poll(async () => (await kept()).plays.map(({ kind }) => kind)).toContain('substitution');

  await playUntil(page, (board) => board.moment === 'goal');
  const scorer = (await page.locator('.goal-card h2').textContent()).replace(/^\d+ /, '');
  await expect(page.getByText('Any key skips')).toBeVisible();
  await page.keyboard.press('Escape');
  const atTheCut = await readBoard(page);
  const { seconds } = await kept();
  expect(first.faults).toEqual([]);
  await first.app.close();

  const second = await launch(first.folder);
  ({ page } = second);
  await button(page, 'Resume the match').click();
  await page.locator('html[data-playing]').waitFor();
  await page.keyboard.press('Escape');
  const resumed = await readBoard(page);
  expect(resumed).toMatchObject({ home: atTheCut.home, away: atTheCut.away });
  expect(Math.abs(60 - resumed.seconds - seconds)).toBeLessThan(2);
  await hurry(page);
  await playUntil(page);
  const score = await savedResult(page);
  await expect(page.getByRole('list', { name: 'Goals' }).getByRole('listitem').first()).toContainText(scorer);
  await expectAccessible(page);

  const db = databaseIn(first.folder);
  expect(db.prepare('SELECT home_goals AS home, away_goals AS away FROM matches').all()).toEqual([score]);
  db.close();
  expect(await call(page, 'interruptedMatch')).toBeNull();
  expect(second.faults).toEqual([]);
  await second.app.close();
});

test('a watched match is skipped to its result, which stays on screen until it can be saved', async () => {
  const { app, page, folder, faults } = await launch();
  const db = databaseIn(folder);
  db.exec("CREATE TRIGGER jam BEFORE INSERT ON matches BEGIN SELECT RAISE(ABORT, 'the book is jammed'); END");
  await openAt(page, { screen: 'match', sheet: await quickSheet(page, null, null) });
  await button(page, 'Watch').click();
  await page.getByRole('radio', { name: '4×' }).check();
  await expect.poll(async () => (await readBoard(page)).seconds).toBeLessThan(57);
  await button(page, 'Skip to the result').click();

  await expect(page.getByRole('alert')).toContainText('the book is jammed');
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  db.exec('DROP TRIGGER jam');
  await button(page, 'Save again').click();
  const score = await savedResult(page);
  expect(db.prepare('SELECT home_goals AS home, away_goals AS away FROM matches').all()).toEqual([score]);
  db.close();

  // A rematch goes straight to the ice, and one that is left can be kept.
  await button(page, 'Rematch').click();
  await page.locator('[data-moment="live"]').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Leave').click();
  await expectAccessible(page);
  await button(page, 'Keep for later').click();
  await expect(button(page, 'Resume the match')).toBeVisible();
  expect(faults).toEqual([]);
  await app.close();
});

test('no slip of the hand loses a choice, an unfinished match or a result', async () => {
  const { app, page, folder, faults } = await launch();
  const kept = async () => (await call(page, 'interruptedMatch'))?.record.seconds;
  const sheet = await quickSheet(page);
  await call(page, 'keepMatchProgress', { sheet, record: { seconds: 56, overtime: false, plays: [] } });
  await openAt(page, { screen: 'quickMatch' });
  await page.getByRole('radio', { name: 'Person' }).last().check();
  await button(page, 'Discard').dblclick();
  await expect(page.getByRole('dialog')).toContainText('0:56 played');
  await button(page, 'Cancel').click();

  await button(page, 'To the table').dblclick();
  const equalFigures = page.getByRole('checkbox', { name: /Equal figures/ });
  const awayKit = page.getByRole('radio', { name: 'Away kit' }).first();
  await equalFigures.uncheck();
  await awayKit.check();
  await button(page, 'Change keys').click();
  await page.getByRole('tab', { name: 'Keyboard' }).waitFor();
  // As on a slow disk: a write that waits holds up the answer about the unfinished match.
  const other = databaseIn(folder);
  other.exec('BEGIN IMMEDIATE');
  await page.evaluate(() => void window.shaibu.call('startDefaultTournament'));
  await button(page, 'Back').click();
  await expect(awayKit).toBeChecked();
  await expect(equalFigures).not.toBeChecked();
  await button(page, 'Drop the puck').click();
  other.close();
  await expect(page.getByRole('dialog', { name: 'Discard the unfinished match?' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await button(page, 'Back').click();
  expect(await kept()).toBe(56);
  await reload(page);
  await button(page, 'To the table').click();
  await expect(awayKit).toBeChecked();
  await button(page, 'Back').click();
  await button(page, 'To the table').waitFor();

  // Space goes on being pressed from the last seconds into the result.
  await button(page, 'Resume the match').click();
  await page.locator('.ice').waitFor();
  await hurry(page);
  await page.evaluate(() => {
    window.mashing = setInterval(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' })), 5);
  });
  await page.evaluate(() => window.skipTime(9000));
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  for (const key of ['Space', 'Enter', 'Escape']) await page.keyboard.press(key);
  await expect(button(page, 'Continue')).toBeDisabled();
  await page.evaluate(() => clearInterval(window.mashing));
  await savedResult(page);
  await expect(button(page, 'Continue')).toBeFocused();

  await call(page, 'keepMatchProgress', { sheet, record: { seconds: 30, overtime: false, plays: [] } });
  await page.keyboard.press('Space');
  await button(page, 'Resume the match').click();
  await button(page, 'Pause').click();
  await button(page, 'Restart').click();
  await button(page, 'Restart').last().click();
  await button(page, 'Pause').click();
  await button(page, 'Leave').click();
  await button(page, 'Keep for later').click();
  expect(await kept()).toBeLessThan(30);
  await button(page, 'Discard').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await expect.poll(kept).toBeUndefined();
  expect(faults).toEqual([]);
  await app.close();
});
