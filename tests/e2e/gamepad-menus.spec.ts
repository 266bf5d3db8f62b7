import { expect, test } from '@playwright/test';
import { call, expectAccessible, launch, openAt } from './support/app.ts';
import { fakeGamepads } from './support/devices.ts';

const [A, B, RB, UP, DOWN, LEFT, RIGHT] = [0, 1, 5, 12, 13, 14, 15];

async function launchWithPad() {
  const running = await launch();
  const pads = await fakeGamepads(running.page);
  const open = async (route) => {
    await openAt(running.page, route);
    await pads.plug(0);
  };
  const press = async (...buttons) => {
    for (const button of buttons) {
      await pads.hold(0, button, true);
      await padRead(running.page);
      await pads.hold(0, button, false);
      await padRead(running.page);
    }
  };
  return { ...running, open, press };
}

/** Ends when the app has next looked at the pads. */
async function padRead(page) {
  const reads = await page.evaluate(() => window.padReads);
  await page.waitForFunction((reads) => window.padReads > reads, reads);
}

test('a pad walks the menu, turns tabs and goes back, with focus in view', async () => {
  const { app, page, open, press, faults } = await launchWithPad();
  await open({ screen: 'home' });
  await press(DOWN, DOWN, DOWN, RIGHT);
  const history = page.getByRole('button', { name: 'History and stars' });
  await expect(history).toBeFocused();
  await expect(history).toHaveCSS('outline-style', 'solid');
  await press(LEFT, UP, UP, UP, A);
  await expect(page.getByRole('tab').first()).toHaveAttribute('aria-selected', 'true');
  await press(RB);
  await expect(page.getByRole('tab').nth(1)).toHaveAttribute('aria-selected', 'true');
  await press(B);
  await expect(page.getByRole('button', { name: 'Continue the tournament' })).toBeVisible();
  expect(faults).toEqual([]);
  await app.close();
});

test('a pad picks from a list and types a name', async () => {
  const { app, page, open, press } = await launchWithPad();
  await open({ screen: 'quickMatch' });
  const team = page.getByRole('combobox', { name: 'Team' }).first();
  await team.focus();
  await press(A);
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Canada' })).toBeFocused();
  await press(DOWN, DOWN, A);
  await expect(team.locator(':checked')).toHaveText((await call(page, 'teams'))[2].name);

  const name = page.getByRole('textbox', { name: 'Name' }).first();
  await name.focus();
  await press(A);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  await press(DOWN, A, RIGHT, DOWN, A);
  await page.getByRole('button', { name: 'Done' }).focus();
  await press(A);
  await expect(name).toHaveValue('Al');
  await app.close();
});
