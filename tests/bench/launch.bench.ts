// From starting the process to the first picture: for Shaibu one that shows the menu with its data, for the
// baseline an Electron window that holds one word. The two take turns, each with a used profile, and the page's own
// clock is read afterwards, so that nothing is attached to either while it starts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { electronBinary, PACKAGE_ROOT } from '../../electron/launcher/runtime.ts';
import { attachTo, DEBUGGING_FLAGS } from '../e2e/support/attach.ts';
import { scratchFolder, shaibu } from '../support/store.ts';
import { percentile, report } from './report.ts';

const WARM_UPS = 3;
const RUNS = 15;

async function launchMilliseconds(args) {
  const startedAt = Date.now();
  const child = spawn(electronBinary(), [...args, ...DEBUGGING_FLAGS]);
  await sleep(1500);
  const { page } = await attachTo(child);
  const shownAt = await page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    const [menu] = location.protocol === 'shaibu:' ? performance.getEntriesByName('menu') : [paint];
    return paint && menu && performance.timeOrigin + Math.max(paint.startTime, menu.startTime);
  });
  const milliseconds = (await shownAt.jsonValue()) - startedAt;
  child.kill();
  await once(child, 'exit');
  return milliseconds;
}

const empty = scratchFolder();
writeFileSync(join(empty, 'index.html'), '<!doctype html><p>Empty');
writeFileSync(
  join(empty, 'main.cjs'),
  `const { app, BrowserWindow } = require('electron');
  app.setPath('userData', __dirname + '/profile');
  app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadFile(__dirname + '/index.html'));`,
);
const data = scratchFolder();
await shaibu(data, 'create', 'Cup');
await shaibu(data, 'simulate', 'Cup', '--seed', '1', '--games', '6');

const [baseline, ours] = [[], []];
for (let run = 0; run < WARM_UPS + RUNS; run++) {
  baseline.push(await launchMilliseconds([join(empty, 'main.cjs')]));
  ours.push(await launchMilliseconds([PACKAGE_ROOT, '--data', data]));
}
const [emptyMs, menuMs] = [baseline, ours].map((times) => percentile(times.slice(WARM_UPS), 0.5));
report(`Empty Electron window, median of ${RUNS}`, `${emptyMs.toFixed(0)} ms`);
report('Launch to a usable menu', `${menuMs.toFixed(0)} ms, ${(menuMs / emptyMs).toFixed(2)}x`, {
  text: 'at most 1.3x',
  met: menuMs <= 1.3 * emptyMs,
});
