import { SEAT_COLOURS } from '../../../renderer/art/theme.ts';

/** Stands in for the gamepads, from the next page load on. */
export async function fakeGamepads(page) {
  await page.addInitScript(() => {
    window.pads = [null, null, null, null];
    navigator.getGamepads = () => {
      window.onPadsRead?.();
      return window.pads;
    };
  });
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const hold = (index, button, pressed) =>
    page.evaluate(
      ([index, button, pressed]) => Object.assign(window.pads[index].buttons[button], { pressed }),
      [index, button, pressed],
    );
  return {
    hold,
    plug: (index, traits = {}) =>
      page.evaluate(
        ([index, traits]) => {
          const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
          window.pads[index] = { index, mapping: 'standard', axes: [0, 0, 0, 0], buttons, ...traits };
          dispatchEvent(new Event('gamepadconnected'));
        },
        [index, traits],
      ),
    unplug: (index) =>
      page.evaluate((index) => {
        window.pads[index] = null;
        dispatchEvent(new Event('gamepaddisconnected'));
      }, index),
    tilt: (index, axes) => page.evaluate(([index, axes]) => Object.assign(window.pads[index], { axes }), [index, axes]),
    async press(index, button) {
      await frames();
      await hold(index, button, true);
      await frames();
      await hold(index, button, false);
    },
  };
}

/** Puts the given fingers on the screen, each `[x, y]`, and lifts any others. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  let down = 0;
  return async (...fingers) => {
    const type = fingers.length === 0 ? 'touchEnd' : fingers.length > down ? 'touchStart' : 'touchMove';
    down = fingers.length;
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  };
}

/** Where the mark under a side's driven skater is in the window, found as an eye would: by its colour. */
export function markOf(page, side) {
  return page.evaluate((colour) => {
    const canvas = document.querySelector<HTMLCanvasElement>('.ice-canvas canvas:last-child');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const [red, green, blue] = Uint8Array.fromHex(colour.slice(1));
    const xs = [];
    const ys = [];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue || data[at + 3] !== 255) continue;
      xs.push((at / 4) % canvas.width);
      ys.push(Math.floor(at / 4 / canvas.width));
    }
    // The median, because the smaller mark of a pass's aim has the same colour.
    const median = (values) => values.sort((a, b) => a - b)[values.length >> 1] / devicePixelRatio;
    const { left, top } = canvas.getBoundingClientRect();
    return { x: left + median(xs), y: top + median(ys) };
  }, SEAT_COLOURS[side]);
}
