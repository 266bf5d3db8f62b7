import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from '@playwright/test';
import { BufferSource, EncodedPacketSink, Input, MP4 } from 'mediabunny';
import { openDatabase } from '../../db/open.ts';
import { databaseFile } from '../../electron/data-folder.ts';
import { skaterTable } from '../../electron/services/history/leaders.ts';
import { fillHistory } from '../support/history.ts';
import { realGames } from '../support/recorded-games.ts';
import { scratchFolder } from '../support/store.ts';
import { answerFileDialogs, call, expectAccessible, launch, openAt } from './support/app.ts';

const folder = scratchFolder();
let run: Awaited<ReturnType<typeof launch>>;
let skaters: ReturnType<typeof skaterTable>;

test.beforeAll(async () => {
  const db = openDatabase(databaseFile(folder));
  fillHistory(db, 38, realGames(4, 3), 3);
  skaters = skaterTable(db, {});
  db.close();
  run = await launch(folder);
});

test.afterEach(() => expect(run.faults).toEqual([]));
test.afterAll(() => run.app.close());

const press = (name) => run.page.getByRole('button', { name, exact: true }).click();

test('a real player is a shirt until he is given a photograph, which is kept small, reaches his card and is undone', async () => {
  const { page } = run;
  const [{ playerId, name, number }] = skaters;
  await openAt(page, { screen: 'playerPage', playerId });
  const portrait = page.getByRole('button', { name: 'Change the look' });
  await expect(portrait.locator('text')).toHaveText([name.split(' ').at(-1).toUpperCase(), String(number)]);

  const photograph = createCanvas(3000, 2000);
  Object.assign(photograph.getContext('2d'), { fillStyle: '#00ff00' }).fillRect(0, 0, 3000, 2000);
  writeFileSync(join(folder, 'me.png'), photograph.toBuffer('image/png'));
  writeFileSync(join(folder, 'notes.jpg'), 'no picture');
  await portrait.click();
  await page.getByText('Photograph', { exact: true }).click();
  await page.locator('input[type=file]').setInputFiles(join(folder, 'notes.jpg'));
  await expect(page.getByRole('alert')).toContainText('notes.jpg is not a picture');
  await page.locator('input[type=file]').setInputFiles(join(folder, 'me.png'));
  await page.getByLabel('Zoom').waitFor();
  await expectAccessible(page);
  await press('Save');
  await expect(portrait.locator('image')).toHaveCount(1);
  const stored = await page.evaluate(
    async (playerId) => [...(await window.shaibu.call('photo', { playerId })).value],
    playerId,
  );
  expect((await loadImage(Buffer.from(stored))).width).toBe(512);

  await press('Player card');
  const greenAtMiddle = (canvas) => canvas.getContext('2d').getImageData(540, 440, 1, 1).data[1];
  await expect.poll(() => page.locator('.card-preview').evaluate(greenAtMiddle)).toBeGreaterThan(250);
  await press('Close');
  await call(page, 'undo');
  await expect(portrait.locator('text')).toHaveCount(2);
});

test('two players, and two people, stand side by side with the better figure marked', async () => {
  const { page } = run;
  const [best, last] = [skaters[0], skaters.at(-1)];
  await openAt(page, { screen: 'playerPage', playerId: best.playerId });
  await press('Compare');
  await page.getByLabel('Compare with').selectOption({ label: `${last.name}, ${last.team.code}` });
  const cells = (label) =>
    page
      .getByRole('row')
      .filter({ has: page.getByText(label, { exact: true }) })
      .getByRole('cell');
  await expect(cells('Points')).toHaveText([String(best.points), String(last.points)]);
  await expect(cells('Points').first()).toHaveAttribute('data-better', 'true');
  await expect(cells('Points').last()).toHaveAttribute('data-better', 'false');

  await openAt(page, { screen: 'compare', first: { person: 'anna' } });
  await page.getByLabel('Compare with').selectOption({ label: 'Борис' });
  const between = (await call(page, 'personPage', 'Anna')).opponents.find(({ person }) => person === 'Борис');
  await expect(cells('Goals against each other')).toHaveText([String(between.goalsFor), String(between.goalsAgainst)]);
  await expectAccessible(page);
});

test('the goal of the tournament is saved as a short H.264 video', async () => {
  const { app, page } = run;
  await openAt(page, { screen: 'tournament', tournamentId: 1, tab: 'stars' });
  await press('Watch');
  const file = join(folder, 'goal.mp4');
  await answerFileDialogs(app, file);
  await press('Save video');
  await expect(page.getByText('goal.mp4')).toBeVisible({ timeout: 60_000 });
  const bytes = readFileSync(file);
  const track = await new Input({ source: new BufferSource(bytes), formats: [MP4] }).getPrimaryVideoTrack();
  expect([track.codec, track.displayWidth, track.displayHeight]).toEqual(['avc', 960, 640]);
  expect(await track.computeDuration()).toBeGreaterThan(5);
  // A picture of the table, where a blank one would take a few hundred bytes.
  expect((await new EncodedPacketSink(track).getFirstPacket()).byteLength).toBeGreaterThan(8000);
  expect(bytes.length).toBeLessThan(4_000_000);
});
