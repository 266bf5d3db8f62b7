// The real window at 1280x800 under software rendering: frames, key to screen, memory, and menus at rest.
import { parseArgs } from 'node:util';
import { launch, openAt, resize } from '../e2e/support/app.ts';
import { playUntil, quickSheet, savedResult } from '../e2e/support/play.ts';
import { percentile, report } from './report.ts';

const FRAME_MS = 1000 / 60;
const KEY_PRESSES = 40;
const TO_MID_SLOT_MS = 130;
const MATCHES = 10;
const REST_MS = 1500;
const { values: flags } = parseArgs({ options: { minutes: { type: 'string', default: '5' } }, strict: false });

const shaibu = await launch();
const { app, page } = shaibu;
const devTools = await page.context().newCDPSession(page);
const button = (name) => page.getByRole('button', { name, exact: true });
const percent = (share) => `${(100 * share).toFixed(2)}%`;

/** Times every frame's callbacks, with the React work that they set off, which runs in a microtask. */
function timeFrames() {
  const request = requestAnimationFrame;
  window.frameLog = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      queueMicrotask(() => window.frameLog?.push({ now, script: performance.now() - start }));
    });
}

function missedShare(frames) {
  const due = Math.round((frames.at(-1).now - frames[0].now) / FRAME_MS) + 1;
  return Math.max(0, 1 - new Set(frames.map(({ now }) => now)).size / due);
}

/** The baseline: a canvas as large as the window, filled with one colour each frame. */
async function bareCanvas() {
  await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
    Object.assign(canvas.style, { position: 'fixed', inset: '0' });
    const context = document.body.appendChild(canvas).getContext('2d');
    for (let frame = -30; frame < 600; frame++) {
      await new Promise(requestAnimationFrame);
      if (frame === 0) window.frameLog = [];
      context.fillStyle = `hsl(${frame} 30% 20%)`;
      context.fillRect(0, 0, canvas.width, canvas.height);
    }
    canvas.remove();
  });
  report('Frames missed by a bare canvas (baseline)', percent(missedShare(await page.evaluate(() => window.frameLog))));
}

/** How many frames the window draws in a while, by the compositor's own trace. */
async function framesDrawn() {
  let drawn = 0;
  const count = ({ value }) => {
    drawn += value.filter(({ name }) => name === 'DrawFrame' || name === 'Paint').length;
  };
  devTools.on('Tracing.dataCollected', count);
  await devTools.send('Tracing.start', { categories: 'devtools.timeline,disabled-by-default-devtools.timeline.frame' });
  await page.waitForTimeout(REST_MS);
  await Promise.all([
    new Promise((done) => devTools.once('Tracing.tracingComplete', done)),
    devTools.send('Tracing.end'),
  ]);
  devTools.off('Tracing.dataCollected', count);
  return drawn;
}

async function atRest(name) {
  // Time for a screen's entrance to finish.
  await page.waitForTimeout(REST_MS);
  const drawn = await framesDrawn();
  report(`Frames drawn at rest: ${name}`, String(drawn), { text: 'none', met: drawn === 0 });
}

async function wholeMatch() {
  const sheet = await quickSheet(page, 'Anna', null);
  const minutes = Number(flags.minutes);
  await openAt(page, { screen: 'match', sheet: { ...sheet, minutes, away: { ...sheet.away, level: 'hard' } } });
  await atRest('before a match');
  await button('Drop the puck').click();
  await page.locator('html[data-playing]').waitFor();
  await page.evaluate(() => window.frameLog.splice(0));
  await playUntil(page, (board) => board.moment === 'end');
  const frames = await page.evaluate(() => window.frameLog);
  const { home, away } = await savedResult(page);
  const missed = missedShare(frames);
  const scripts = frames.map(({ script }) => script);
  const slowest = percentile(scripts, 0.99);
  report(`A ${minutes}-minute match, keys against the hard computer`, `${frames.length} frames, ${home + away} goals`);
  report('Frames missed at 60 Hz', percent(missed), { text: 'under 1%', met: missed < 0.01 });
  report('Script time a frame, median', `${percentile(scripts, 0.5).toFixed(1)} ms`);
  report('Script time a frame, 99th percentile', `${slowest.toFixed(1)} ms`, {
    text: 'at most 4 ms',
    met: slowest <= 4,
  });
  await atRest('the result');
}

/** Resolves, after the next key press, to the frame in which the strip of ice along the centre's slot first differs. */
function watchForSlide() {
  const canvas = document.querySelector<HTMLCanvasElement>('.ice-canvas canvas');
  const strip = () =>
    canvas
      .getContext('2d')
      .getImageData(0, canvas.height / 2 + 45, canvas.width, 1)
      .data.join();
  window.slide = (async () => {
    let before = '';
    for (let still = 0; still < 4; before = strip()) {
      await new Promise(requestAnimationFrame);
      still = strip() === before ? still + 1 : 0;
    }
    document.body.dataset.still = '';
    const { timeStamp } = await new Promise<KeyboardEvent>((heard) =>
      addEventListener('keydown', heard, { once: true }),
    );
    delete document.body.dataset.still;
    let frames = 0;
    // A figure that has not moved in a second is reported, not waited for.
    for (; strip() === before && frames < 60; frames++) await new Promise(requestAnimationFrame);
    return { frames, ms: performance.now() - timeStamp };
  })();
}

async function keyToScreen() {
  await openAt(page, { screen: 'practice' });
  await page.locator('html[data-playing]').waitFor();
  // The centre starts at the end of his slot, where a press backwards moves nothing.
  await page.keyboard.press('KeyD', { delay: TO_MID_SLOT_MS });
  const presses = [];
  for (let press = 0; press < KEY_PRESSES; press++) {
    const key = press % 2 === 0 ? 'KeyD' : 'KeyA';
    await page.evaluate(watchForSlide);
    await page.locator('body[data-still]').waitFor();
    // So that presses fall at every point of a frame.
    await page.waitForTimeout(press % 17);
    await page.keyboard.down(key);
    presses.push(await page.evaluate(() => window.slide));
    await page.keyboard.up(key);
  }
  const worst = Math.max(...presses.map(({ frames }) => frames));
  const usual = percentile(
    presses.map(({ ms }) => ms),
    0.5,
  );
  report(`Key press to a moved figure, worst of ${KEY_PRESSES}`, `${worst} frames`, {
    text: 'within 2',
    met: worst <= 2,
  });
  report('Key press to a moved figure, median', `${usual.toFixed(0)} ms`);
  await page.keyboard.down('KeyD');
  const drawn = await framesDrawn();
  await page.keyboard.up('KeyD');
  report('Frames drawn in play (baseline for the menus)', String(drawn), { text: 'some', met: drawn > 0 });
  await page.keyboard.press('Escape');
  await atRest('pause');
}

async function memoryInUse() {
  await page.evaluate(() => window.frameLog.splice(0));
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  const kilobytes = processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0);
  return { heap: (usedSize + backingStorageSize) / 1e6, all: kilobytes / 1e3 };
}

/** Each is watched at four times the speed for a while, played out, saved, and followed by a rematch in the same page. */
async function tenMatches() {
  await openAt(page, { screen: 'match', sheet: await quickSheet(page, null, null) });
  await button('Watch').click();
  const after = [];
  for (let match = 0; match <= MATCHES; match++) {
    if (match > 0) await button('Rematch').click();
    await page.getByRole('radio', { name: '4×' }).check();
    await page
      .getByRole('timer')
      .getByText(/0:[0-4]/)
      .waitFor();
    await button('Skip to the result').click();
    await savedResult(page);
    after.push(await memoryInUse());
  }
  for (const [part, name] of [
    ['heap', 'Script heap'],
    ['all', 'All processes'],
  ]) {
    const [first, last] = [after[0][part], after[MATCHES][part]];
    report(`${name} after one match, and after ${MATCHES} more`, `${first.toFixed(1)} MB, ${last.toFixed(1)} MB`, {
      text: 'flat: within 15%',
      met: last <= first * 1.15,
    });
  }
}

try {
  await page.addInitScript(timeFrames);
  await resize(shaibu, 1280, 800);
  for (const screen of ['quickMatch', 'settings', 'home']) {
    await openAt(page, { screen });
    await atRest(screen);
  }
  await bareCanvas();
  await wholeMatch();
  await keyToScreen();
  await tenMatches();
} finally {
  await app.close();
}
