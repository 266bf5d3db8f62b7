import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createMatch } from '../../../core/match/match.ts';
import { figureIndex } from '../../../core/match/sides.ts';
import { settingsSchema } from '../../../core/settings.ts';
import { takeControls } from '../../../renderer/input/take-controls.ts';
import { pointOf, tableDirection, viewportOf } from '../../../renderer/rink/viewport.ts';

const WIDE = viewportOf(1488, 836);
const TALL = viewportOf(836, 1488);
const ICE = { closest: () => null, dataset: {} };
let gamepads = [];

beforeEach(() => {
  gamepads = [];
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal(
    'document',
    Object.assign(new EventTarget(), {
      documentElement: { dataset: {} },
      body: { requestPointerLock: async () => {} },
    }),
  );
  vi.stubGlobal('navigator', { getGamepads: () => gamepads });
  vi.stubGlobal('performance', { now: () => 0 });
});
afterEach(() => vi.unstubAllGlobals());

function send(type, fields) {
  const values = Object.entries({ timeStamp: 0, target: ICE, ...fields }).map(([name, value]) => [name, { value }]);
  window.dispatchEvent(Object.defineProperties(new Event(type), Object.fromEntries(values)));
}

const pad = (index, axes, ...held) => ({
  index,
  mapping: 'standard',
  axes,
  buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: held.includes(button) })),
});

/** People at a real table. `frame()` gives the controls of each step of the next frame. */
function sitDown(settings = {}, { viewport = WIDE, away = 'Boris' } = {}) {
  const match = createMatch({ seed: 1, minutes: 1, needsWinner: false, ratings: null });
  const onScreen = {
    tablePoint: (x, y) => pointOf(viewport, { x, y }),
    tableDirection: (right, down) => tableDirection(viewport, right, down),
  };
  const seating = { home: { person: 'Anna' }, away: { person: away } };
  const table = { seating, settings: settingsSchema.parse(settings), view: match.view, onScreen };
  const takeSteps = takeControls({ ...table, onPress() {}, onPause() {} }, new AbortController().signal);
  let now = 0;
  const frame = (until = now + 16) => {
    const steps = [];
    now = until;
    takeSteps(now, (controls) => {
      steps.push(structuredClone(controls));
      match.step(controls.home, controls.away);
    });
    return steps;
  };
  const fingerOn = (side, slot) => {
    const { x, y } = match.view.figures[figureIndex(side, slot)];
    return { clientX: 744 + x, clientY: 418 - y, pointerType: 'touch' };
  };
  return { match, frame, fingerOn };
}

test('two people on one keyboard each drive their own side', () => {
  const { frame } = sitDown();
  for (const code of ['KeyD', 'KeyW', 'KeyG', 'ArrowLeft', 'KeyK', 'KeyI', 'KeyM']) send('keydown', { code });
  const [{ home, away }] = frame();
  expect(home).toMatchObject({ moveX: 1, moveY: 1, shoot: true, pass: false, spin: 0, goalie: null });
  expect(away).toMatchObject({ moveX: -1, shoot: false, pass: true, spin: 1, goalie: -1 });
});

test('in a tall window, up attacks for the hosts and left is their left wing', () => {
  const { frame } = sitDown({}, { viewport: TALL });
  send('keydown', { code: 'KeyW' });
  send('keydown', { code: 'ArrowLeft' });
  const [{ home, away }] = frame();
  expect([home.moveX, away.moveY]).toEqual([1, 1]);
});

test('the same key presses give the same play at 30, 60, 144 and 240 frames a second', () => {
  const presses = Array.from({ length: 40 }, (_, turn) => ({
    code: ['KeyD', 'KeyG', 'ArrowLeft', 'KeyK', 'KeyA', 'KeyL', 'KeyF'][turn % 7],
    at: 1500 + turn * 137.3,
  })).flatMap(({ code, at }) => [
    { type: 'keydown', code, timeStamp: at },
    { type: 'keyup', code, timeStamp: at + 61 },
  ]);
  const playAt = (rate, waiting = [...presses]) => {
    vi.stubGlobal('window', new EventTarget());
    const { match, frame } = sitDown();
    for (let count = 1; count <= rate * 8; count++) {
      const now = (count * 1000) / rate;
      for (; waiting[0]?.timeStamp <= now; waiting.shift()) send(waiting[0].type, waiting[0]);
      frame(now);
    }
    return match.view;
  };
  const played = playAt(30);
  for (const rate of [60, 144, 240]) expect(playAt(rate)).toEqual(played);
  expect(playAt(30, [])).not.toEqual(played);
});

test('a tap too short for one step still shoots', () => {
  const { frame } = sitDown();
  send('keydown', { code: 'KeyG', timeStamp: 4.1 });
  send('keyup', { code: 'KeyG', timeStamp: 4.2 });
  expect(frame().some(({ home }) => home.shoot)).toBe(true);
  expect(frame().some(({ home }) => home.shoot)).toBe(false);
});

test('one stick slides, the other points the blade, the triggers strike, and a resting stick does nothing', () => {
  gamepads = [pad(0, [1, 0, 0, -1], 7), pad(1, [0.1, -0.1, 0.3, 0], 6)];
  const [{ home, away }] = sitDown({ devices: { home: 'firstPad', away: 'secondPad' } }).frame();
  expect(home).toMatchObject({ moveX: 1, bladeAngle: Math.PI / 2, shoot: true, pass: false });
  expect(away).toMatchObject({ moveX: 0, moveY: 0, bladeAngle: null, shoot: false, pass: true });
});

test('a pad of unknown layout leaves a keyboard player alone, whatever rests at full tilt, and plays once it is moved', () => {
  const unmapped = (axes, ...held) => [{ ...pad(0, axes, ...held), mapping: '' }];
  gamepads = unmapped([0, -1, -1, -1], 7);
  const { frame } = sitDown({}, { away: null });
  expect(frame()[0].home).toEqual({ ...frame()[0].away, way: 'standard' });
  gamepads = unmapped([1, -1, -1, 1], 6, 7);
  expect(frame()[0].home).toMatchObject({
    moveX: 1,
    moveY: expect.closeTo(0),
    bladeAngle: null,
    pass: true,
    shoot: false,
  });
});

test('a notch of the wheel turns the figure once, however many steps the frame has', () => {
  const { frame } = sitDown({ devices: { home: 'mouse', away: 'rightKeys' } });
  send('wheel', { deltaY: -100 });
  expect([...frame(), ...frame()].reduce((sum, { home }) => sum + home.turn, 0)).toBeCloseTo(Math.PI / 4);
});

test('against the computer, a nudged mouse does not take the skater from the keys, but a click does', () => {
  const { frame } = sitDown({}, { away: null });
  const place = { clientX: 844, clientY: 418, button: 2 };
  send('mousemove', place);
  expect(frame()[0].home.pointer).toBeNull();
  send('mousedown', place);
  expect(frame()[0].home).toMatchObject({ pointer: { x: 100 }, pass: true });
  send('keydown', { code: 'ArrowRight', timeStamp: 32 });
  expect(frame()[0].home).toMatchObject({ pointer: null, moveX: 1 });
});

test('several fingers of two people each hold a figure: along its slot drags, and across spins', () => {
  const { frame, fingerOn } = sitDown({ devices: { home: 'touch', away: 'touch' } });
  const fingers = [fingerOn('home', 'RD'), fingerOn('home', 'LD'), fingerOn('away', 'G')];
  for (const [pointerId, finger] of fingers.entries()) send('pointerdown', { ...finger, pointerId });
  const [before] = frame();
  send('pointermove', { ...fingers[0], pointerId: 0, clientX: fingers[0].clientX + 50 });
  send('pointermove', { ...fingers[1], pointerId: 1, clientY: fingers[1].clientY - 60 });
  send('pointerup', { pointerId: 1 });
  const [{ home, away }] = frame();
  expect([home, away].map(({ grips }) => grips.map(({ slot }) => slot))).toEqual([['RD', 'LD'], ['G']]);
  expect(home.grips[0].slideTo.x - before.home.grips[0].slideTo.x).toBeCloseTo(50);
  expect(home.grips[1]).toMatchObject({ slideTo: before.home.grips[1].slideTo, turn: expect.closeTo(2) });
  expect(frame()[0].home.grips).toMatchObject([{ slot: 'RD', turn: 0 }]);
});
