import { expect, test } from '@playwright/test';
import { call, expectAccessible, launch, openAt } from './support/app.ts';
import { fakeGamepads } from './support/devices.ts';

const [A, B, RB, UP, DOWN, LEFT, RIGHT, UNUSED] = [0, 1, 5, 12, 13, 14, 15, 16];

async function launchWithPad() {
  const running = await launch();
  const pads = await fakeGamepads(running.page);
  const open = async (route) => {
    await openAt(running.page, route);
    await pads.plug(0);
  };
  // Held for exactly one look at the pads: on a busy machine a longer press would repeat, as it does for a person.
  const press = async (...buttons) => {
    for (const button of buttons)
      await running.page.evaluate(async (button) => {
        for (const pressed of [true, false]) {
          window.pads[0].buttons[button].pressed = pressed;
          await new Promise((done) => {
            window.onPadsRead = done;
          });
        }
      }, button);
  };
  return { ...running, pads, open, press };
}

test('a pad walks the menu, turns tabs and goes back, with focus in view', async () => {
  const { app, page, open, press, faults } = await launchWithPad();
  await open({ screen: 'home' });
  await expect(page.getByRole('button', { name: 'Start a tournament' })).toBeFocused();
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

test('a pad of unknown layout, with axes that rest at full tilt, neither scrolls nor moves the focus', async () => {
  const { app, page, pads, press } = await launchWithPad();
  await openAt(page, { screen: 'settings', tab: 'keyboard' });
  await page.getByRole('tabpanel').evaluate((panel) => panel.style.setProperty('min-height', '300vh'));
  const tab = page.getByRole('tab', { name: 'Keyboard' });
  await tab.focus();
  await pads.plug(0, { mapping: '', axes: [0, 1, 1, 1] });
  await press(...Array(10).fill(UNUSED));
  await expect(tab).toBeFocused();
  const scrolled = () => page.locator('main').evaluate((main) => main.scrollTop);
  expect(await scrolled()).toBe(0);
  await pads.plug(1, { axes: [0, 0, 0, 1] });
  await expect.poll(scrolled).toBeGreaterThan(0);
  // Let go, or the tabs scroll away from the pointer.
  await pads.tilt(1, [0, 0, 0, 0]);
  await page.getByRole('tab', { name: 'Gamepads' }).click();
  await expect(page.getByText('does not know this gamepad’s layout')).toHaveCount(1);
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
