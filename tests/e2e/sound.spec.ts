import { expect, test } from '@playwright/test';
import { launch, openAt } from './support/app.ts';

const PERCENTS = Array.from({ length: 21 }, (_, step) => 100 - 5 * step);

/** Stands in for the loudspeaker: the page plays onto a tape, which the test winds on a second at a time. */
function recordSound() {
  window.second = 0;
  window.gains = [];
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (gain, ...timing) {
    window.gains.push(gain);
    return setTargetAtTime.call(this, gain, ...timing);
  };
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 52 * 16_000, 16_000);
      Object.defineProperties(this, { state: { value: 'running' }, currentTime: { get: () => window.second } });
      window.tape = this;
    }
    createOscillator() {
      window.soundedAt = window.second;
      return super.createOscillator();
    }
  };
}

test('each step of the volume slider is quieter than the last, and 0% and Mute are silent', async () => {
  const { app, page, faults } = await launch();
  await page.addInitScript(recordSound);
  await openAt(page, { screen: 'settings' });
  const slider = page.getByRole('slider', { name: 'Volume' });
  const windOn = () =>
    page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return ++window.second;
    });
  /** Gives the second of the tape that holds one click, and nothing else. */
  const click = async (isSounded = true) => {
    const second = await windOn();
    await page.getByRole('tab', { name: 'General' }).dispatchEvent('click');
    if (isSounded) await page.waitForFunction(() => window.soundedAt === window.second);
    await windOn();
    return second;
  };
  const seconds = [];
  /** A setting takes effect once it is stored, and the tape must not be wound on before that. */
  const changing = async (percent, change = () => slider.fill(String(percent))) => {
    await page.evaluate(() => window.gains.splice(0));
    await change();
    await page.waitForFunction((gain) => window.gains.includes(gain), (percent / 100) ** 2);
  };
  await slider.waitFor();
  await click();
  await changing(35);
  for (const percent of PERCENTS) {
    await changing(percent);
    seconds.push(await click());
  }
  await changing(100);
  await changing(0, () => page.getByRole('checkbox', { name: 'Mute' }).check());
  seconds.push(await click(false));

  const peaks = await page.evaluate(async (seconds) => {
    const sound = await window.tape.startRendering();
    const during = (second) =>
      sound.getChannelData(0).subarray(second * sound.sampleRate, (second + 1) * sound.sampleRate);
    return seconds.map((second) => Math.max(...during(second).map(Math.abs)));
  }, seconds);
  expect(peaks[0]).toBeGreaterThan(0.05);
  expect(peaks.map((peak) => peak / peaks[0])).toEqual(
    [...PERCENTS, 0].map((percent) => expect.closeTo((percent / 100) ** 2, 3)),
  );
  expect(faults).toEqual([]);
  await app.close();
});
