import { expect, test } from '@playwright/test';
import { FIGURE, RINK } from '../../renderer/art/theme.ts';
import { scratchFolder, shaibu } from '../support/store.ts';
import { expectAccessible, launch, openAt, resize } from './support/app.ts';

/** The rink's pixels to a CSS pixel, and whether the ice and the puck are painted. */
function rinkCanvas(page) {
  return page.locator('[data-orientation] canvas').evaluate(
    (canvas: HTMLCanvasElement, colours) => {
      const context = canvas.getContext('2d');
      const pixels = new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      const pixelOf = (colour) => new Uint32Array(Uint8Array.fromHex(`${colour.slice(1)}ff`).buffer)[0];
      return {
        ratio: Number((canvas.width / canvas.parentElement.clientWidth).toFixed(2)),
        painted: colours.every((colour) => pixels.includes(pixelOf(colour))),
      };
    },
    [RINK.ice, FIGURE.puck],
  );
}

test('the rink turns with the window, and stays sharp on a monitor of another pixel ratio', async () => {
  const window = await launch();
  const { app, page, faults } = window;
  await openAt(page, { screen: 'practice' });
  const rink = page.locator('[data-orientation]');

  await resize(window, 1280, 800);
  await expect(rink).toHaveAttribute('data-orientation', 'landscape');

  const monitor = await page.context().newCDPSession(page);
  const show = (width, height, deviceScaleFactor) =>
    monitor.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
  for (const ratio of [2, 1.25, 1]) {
    await show(1280, 800, ratio);
    await expect.poll(() => rinkCanvas(page)).toEqual({ ratio, painted: true });
  }
  await show(960, 1600, 1);
  await expect(rink).toHaveAttribute('data-orientation', 'portrait');

  expect(faults).toEqual([]);
  await app.close();
});

/** How many pictures any canvas draws during ten frames. */
function stampsInTenFrames(page) {
  return page.evaluate(async () => {
    const pen = CanvasRenderingContext2D.prototype;
    const { drawImage } = pen;
    let stamps = 0;
    pen.drawImage = function (...args) {
      stamps += 1;
      drawImage.apply(this, args);
    };
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    pen.drawImage = drawImage;
    return stamps;
  });
}

test('a simulated goal is replayed with pause and scrub, and draws nothing while paused', async () => {
  const folder = scratchFolder();
  await shaibu(folder, 'create', 'Cup', '--teams', 'CAN,FIN', '--minutes', '10');
  await shaibu(folder, 'simulate', 'Cup', '--seed', '1');
  const { app, page, faults } = await launch(folder);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openAt(page, { screen: 'matchPage', matchId: 1 });
  await page
    .getByRole('button', { name: /^Replay:/ })
    .first()
    .click();
  const player = page.locator('.replay');
  const moment = player.getByRole('slider');
  const picture = () => player.locator('canvas').evaluate((canvas) => canvas.toDataURL());

  // With reduced motion it waits to be started.
  await expect.poll(() => rinkCanvas(page)).toMatchObject({ painted: true });
  await expect(moment).toHaveValue('0');
  expect(await stampsInTenFrames(page)).toBe(0);
  await expectAccessible(page);

  const start = await picture();
  await moment.press('End');
  await expect.poll(picture).not.toBe(start);
  await moment.press('Home');
  await expect.poll(picture).toBe(start);

  await player.getByRole('button', { name: 'Play' }).click();
  await expect(moment).not.toHaveValue('0');
  await moment.press('Home');
  await expect(player.getByRole('button', { name: 'Play' })).toBeVisible();

  await player.getByText('Full speed').click();
  await player.getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => moment.evaluate((slider) => slider.max - slider.value), { timeout: 30_000 }).toBe(0);
  await expect(player.getByRole('button', { name: 'Play' })).toBeVisible();
  await expect.poll(() => stampsInTenFrames(page)).toBe(0);

  expect(faults).toEqual([]);
  await app.close();
});
