import type { MatchView } from '../../../../core/match/view.ts';

// The table's sizes are written out again here, so that the inspector shares no code with what it inspects.
const SLACK = 0.01;
/** The referee whistles after six seconds. */
const STUCK_STEPS = 6.2 * 500;

export const FAULTS = [
  'notANumber',
  'offTheIce',
  'tooFast',
  'insideSomething',
  'jumped',
  'notByTheMouth',
  'stuck',
] as const;

const length = (x: number, y: number) => Math.sqrt(x * x + y * y);
const isInCage = (x: number, y: number) => Math.abs(x) > 482 && Math.abs(x) < 562 && Math.abs(y) < 80;

/**
 * Checks the puck after every step. The thinnest thing on the table is 52 units across to the puck's centre, and the
 * two close by at most 24 in a step: so a puck that is never inside anything, and never jumps, passes through nothing.
 */
export function createInspector(view: MatchView) {
  const faults = Object.fromEntries(FAULTS.map((fault) => [fault, 0]));
  const last = { x: 0, y: 0, wasOnIce: false };
  const rest = { x: 0, y: 0, steps: 0 };

  function isInsideSomething(x: number, y: number) {
    const [deep, wide] = [Math.abs(x), Math.abs(y)];
    const toSide = length(deep - Math.min(562, Math.max(482, deep)), wide - 80);
    const toBack = length(deep - 562, wide - Math.min(80, wide));
    if (Math.min(toSide, toBack) < 26 - SLACK) return true;
    for (const figure of view.figures) {
      const apart = length(x - figure.x, y - figure.y);
      if (apart > 82) continue;
      const toBlade = length(x - figure.x - 55 * Math.cos(figure.angle), y - figure.y - 55 * Math.sin(figure.angle));
      if (!(apart > 46 - SLACK && toBlade > 26 - SLACK)) return true;
    }
    return false;
  }

  function look() {
    const { x, y } = view.puck;
    const isOnIce = view.phase !== 'faceOff';
    if (!Number.isFinite(x + y + view.puckVelocity.x + view.puckVelocity.y)) faults.notANumber++;
    if (length(Math.max(0, Math.abs(x) - 524), Math.max(0, Math.abs(y) - 198)) > 165 + SLACK) faults.offTheIce++;
    if (length(view.puckVelocity.x, view.puckVelocity.y) > 6000 + SLACK) faults.tooFast++;
    if (isOnIce && isInsideSomething(x, y)) faults.insideSomething++;
    if (isOnIce && last.wasOnIce) {
      if (length(x - last.x, y - last.y) > 14) faults.jumped++;
      if (isInCage(x, y) && !isInCage(last.x, last.y) && Math.abs(last.x) > 482) faults.notByTheMouth++;
    }
    if (view.phase !== 'live' || length(x - rest.x, y - rest.y) > 5) {
      rest.x = x;
      rest.y = y;
      rest.steps = 0;
    } else if (++rest.steps === STUCK_STEPS) faults.stuck++;
    last.x = x;
    last.y = y;
    last.wasOnIce = isOnIce;
  }

  return { faults, look };
}
