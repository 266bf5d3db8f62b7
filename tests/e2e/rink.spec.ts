import { expect, test } from '@playwright/test';
import { launch, openAt, resize } from './support/app.ts';

/** For each of the rink's canvases: its pixels to a CSS pixel, and whether anything is painted on it. */
function layers(page) {
  return page.locator('[data-orientation] canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => ({
      ratio: Number((canvas.width / canvas.parentElement.clientWidth).toFixed(2)),
      painted: canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.includes(255),
    })),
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
    await expect
      .poll(() => layers(page))
      .toEqual([
        { ratio, painted: true },
        { ratio, painted: true },
      ]);
  }
  await show(960, 1600, 1);
  await expect(rink).toHaveAttribute('data-orientation', 'portrait');

  expect(faults).toEqual([]);
  await app.close();
});
