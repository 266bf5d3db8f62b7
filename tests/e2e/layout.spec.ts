import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { launch, openAt } from './support/app.ts';
import { ownDisplay } from './support/display.ts';

test.skip(process.platform !== 'linux', 'The layout is set on an X server of the test’s own.');

test('on a French keyboard the keys are shown as Z Q S D, and the one that types D still slides', async () => {
  const DISPLAY = await ownDisplay();
  execFileSync('setxkbmap', ['-display', DISPLAY, 'fr']);
  const { app, page } = await launch(undefined, { DISPLAY, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' });
  await openAt(page, { screen: 'practice' });
  await expect(page.locator('.keys kbd')).toHaveText(['Z', 'Q', 'S', 'D']);
  await page.locator('html[data-playing]').waitFor();
  const session = await page.context().newCDPSession(page);
  const send = (type, code, key) => session.send('Input.dispatchKeyEvent', { type, code, key });
  await send('keyDown', 'KeyD', 'd');
  await page.locator('[data-drill="1"]').waitFor();
  await send('keyUp', 'KeyD', 'd');
  await send('keyDown', 'KeyA', 'q');
  await page.locator('[data-drill="2"]').waitFor();

  await openAt(page, { screen: 'settings', tab: 'keyboard' });
  await page.getByRole('button', { name: 'Keyboard, left, Shoot: G' }).click();
  await page.keyboard.press('Semicolon');
  await expect(page.getByRole('button', { name: 'Keyboard, left, Shoot: M' })).toBeVisible();
  await app.close();
});
