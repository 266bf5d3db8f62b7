import { expect, test } from '@playwright/test';
import { call, expectAccessible, launch, openAt, resize } from './support/app.ts';
import { fakeGamepads, markOf, touchScreen } from './support/devices.ts';
import { quickSheet } from './support/play.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
/** In pixels: clearly more than a figure moves by itself. */
const SLID = 80;

let shaibu: Awaited<ReturnType<typeof launch>>;
test.beforeEach(async () => {
  shaibu = await launch();
});
test.afterEach(async () => {
  expect(shaibu.faults).toEqual([]);
  await shaibu.app.close();
});

/** Starts a match of two people, and gives the places of their centres as the puck drops. */
async function faceOff(page, homeDevice, awayDevice) {
  await openAt(page, { screen: 'match', sheet: await quickSheet(page) });
  await page.getByLabel('What Anna plays with').selectOption({ label: homeDevice });
  await page.getByLabel('What Boris plays with').selectOption({ label: awayDevice });
  await button(page, 'Drop the puck').click();
  // A match that the test left may have been kept.
  const [live, discard] = [page.locator('[data-moment="live"]'), button(page, 'Discard it and start')];
  await live.or(discard).waitFor();
  if (await discard.isVisible()) await discard.click();
  await live.waitFor();
  return { home: await markOf(page, 'home'), away: await markOf(page, 'away') };
}

const expectSlide = (page, side, from, axis, sign) =>
  expect
    .poll(async () => sign * ((await markOf(page, side))[axis] - from[axis]), { intervals: [30] })
    .toBeGreaterThan(SLID);

test('a key is rebound, one key is refused for two actions, and the tester shows what is held', async () => {
  const { page } = shaibu;
  await openAt(page, { screen: 'settings' });
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Keyboard' }).click();
  await button(page, 'Keyboard, left, Right: D').click();
  await expect(page.locator('html')).toHaveAttribute('data-playing');
  await page.keyboard.press('KeyL');
  await expect(page.getByRole('alert')).toContainText('L is already “Shoot” (Keyboard, right)');
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await expect(button(page, 'Keyboard, left, Right: Space')).toHaveAttribute('aria-pressed', 'false');
  await button(page, 'Keyboard, left, Up: W').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Keyboard, left, Up: W')).toHaveAttribute('aria-pressed', 'false');

  for (const key of ['KeyW', 'KeyG', 'KeyZ']) await page.keyboard.down(key);
  await expect(page.locator('.settings-held kbd')).toHaveText(['W', 'G', 'Z']);
  for (const key of ['KeyW', 'KeyG', 'KeyZ']) await page.keyboard.up(key);
  await expect.poll(async () => (await call(page, 'settings')).keys.leftKeys.right).toBe('Space');

  await openAt(page, { screen: 'practice' });
  await page.locator('html[data-playing]').waitFor();
  await page.keyboard.down('Space');
  await page.locator('[data-lesson="slide"][data-drill="1"]').waitFor();
});

test('on a Russian layout in a tall window, the key in the place of W slides up the ice, until the focus is lost', async () => {
  const { page } = shaibu;
  await resize(shaibu, 960, 1300);
  await openAt(page, { screen: 'practice' });
  await page.locator('[data-orientation="portrait"]').waitFor();
  await page.locator('html[data-playing]').waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'ц', text: 'ц' });
  await page.locator('[data-drill="1"]').waitFor();

  // The key is never released: held on, it would cancel the opposite one.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(page.getByText('The window lost the focus.')).toBeVisible();
  await button(page, 'Resume').click();
  await page.locator('html[data-playing]').waitFor();
  await page.keyboard.down('KeyS');
  await page.locator('[data-drill="2"]').waitFor();

  await page.keyboard.press('Escape');
  for (let lesson = 1; lesson < 6; lesson++) {
    await button(page, 'Skip this lesson').click();
    await button(page, 'Pause').click();
  }
  await button(page, 'Skip this lesson').click();
  await expect(page.getByRole('dialog', { name: 'You are ready' })).toBeVisible();
  await expectAccessible(page);
});

test('two gamepads drive a side each, Start pauses, and unplugging one leaves the other with its owner', async () => {
  const { page } = shaibu;
  const pads = await fakeGamepads(page);
  const centres = await faceOff(page, 'Gamepad 1', 'Gamepad 2');
  await pads.plug(0);
  await pads.plug(1);
  await pads.tilt(0, [1, 0, 0, 0]);
  await expectSlide(page, 'home', centres.home, 'x', 1);
  await pads.tilt(0, [0, 0, 0, 0]);
  await pads.press(1, 9);
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
  await pads.press(1, 9);
  await page.locator('html[data-playing]').waitFor();

  await pads.unplug(0);
  await expect(page.getByText('A gamepad was unplugged.')).toBeVisible();
  await button(page, 'Restart').click();
  await button(page, 'Restart').last().click();
  await page.locator('[data-moment="faceOff"]').waitFor();
  await pads.tilt(1, [-1, 0, 0, 0]);
  await expectSlide(page, 'away', centres.away, 'x', -1);
});

test('a gamepad button is rebound, but not to one that is taken', async () => {
  const { page } = shaibu;
  const pads = await fakeGamepads(page);
  await openAt(page, { screen: 'settings', tab: 'gamepads' });
  await pads.plug(0);
  await button(page, 'Gamepad 1, Shoot: RT').click();
  await pads.press(0, 6);
  await expect(page.getByRole('alert')).toContainText('LT is already “Pass”');
  await pads.hold(0, 3, true);
  await expect(button(page, 'Gamepad 1, Shoot: Y')).toHaveAttribute('data-held', 'true');
  await expect(button(page, 'Gamepad 2, Shoot: RT')).toBeVisible();
  await expectAccessible(page);
});

test('a finger drags one side’s centre, and the mouse leads the other’s', async () => {
  const { page } = shaibu;
  const touch = await touchScreen(page);
  const { home, away } = await faceOff(page, 'Touch screen', 'Mouse');
  await touch([home.x, home.y]);
  await touch([home.x + 250, home.y]);
  await expectSlide(page, 'home', home, 'x', 1);
  await touch();

  await faceOff(page, 'Touch screen', 'Mouse');
  await page.mouse.move(away.x - 250, away.y);
  await expectSlide(page, 'away', away, 'x', -1);
});
