import { distance, length, shortTurn } from '../../../../core/match/plane.ts';
import { figureIndex } from '../../../../core/match/sides.ts';

/** A puck that leaves within this many radians of the line did what was drawn. */
const AS_DRAWN = 0.1;
/** A button that is held this many milliseconds is a wind-up, and one held no longer than that is a tap. */
const WIND_UP_MS = 250;
const TAP_MS = 120;
const GIVEN_UP_MS = 500;
const STILL = 30;

/** Watches one side from outside: what each press with the puck led to, how soon, and how long the puck lay still. */
export function createProbe(match, side) {
  const { view } = match;
  const found = { steps: 0, still: 0, presses: [], windUpMs: [], tapMs: [], timings: [] };
  let [ms, wasDown, press] = [0, false, null];
  const close = (outcome) => {
    if (press && outcome) found.presses.push(outcome);
    press = null;
  };

  function before({ pass, shoot }) {
    const isDown = pass || shoot;
    if (isDown && !wasDown && hasPuck()) {
      close('ignored');
      press = { kind: shoot ? 'shot' : 'pass', downAt: ms, upAt: null, line: null };
    }
    if (press?.upAt === null && !(press.kind === 'pass' ? pass : shoot)) {
      press.upAt = ms;
      press.line = match.aimLines(side).find(({ kind }) => kind === press.kind);
    }
    wasDown = isDown;
  }

  function hasPuck() {
    const { holder, puck, figures, driven } = view;
    return holder?.side === side && distance(puck, figures[figureIndex(side, driven[side])]) < 110;
  }

  function after(events) {
    ms += 2;
    found.steps++;
    if (view.phase !== 'live') close(null);
    else if (length(view.puckVelocity.x, view.puckVelocity.y) < STILL) found.still++;
    if (press?.upAt && ms > press.upAt + GIVEN_UP_MS) close('ignored');
    for (const event of events) {
      // A puck that an opponent has taken away is no longer the player's to strike.
      if (event.kind === 'hit' && event.side && event.side !== side) close(null);
      if (event.side !== side) continue;
      if (event.kind === 'oneTimer') found.timings.push(event.timing);
      if (event.kind === 'whiff' && press?.upAt) close('whiffed');
      if (event.kind === 'stroke' && press?.upAt) struck();
    }
  }

  function struck() {
    const { downAt, upAt, line } = press;
    if (upAt - downAt >= WIND_UP_MS) found.windUpMs.push(ms - upAt);
    else if (upAt - downAt <= TAP_MS) found.tapMs.push(ms - downAt);
    const [from, to] = line?.points ?? [];
    const { x, y } = view.puckVelocity;
    const off = line ? shortTurn(Math.atan2(y, x) - Math.atan2(to.y - from.y, to.x - from.x)) : Math.PI;
    close(Math.abs(off) > AS_DRAWN ? 'astray' : line.isBent ? 'drawnBent' : 'drawn');
  }

  return { found, before, after };
}
