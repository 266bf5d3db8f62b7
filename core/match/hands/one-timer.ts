// How the moment of release decides a stroke at a running puck.
import type { Point } from '../geometry.ts';
import type { Forecast } from '../physics/forecast.ts';
import { Puck } from '../physics/puck.ts';
import { clamp } from '../plane.ts';
import type { StrokeKind, Timing } from '../stroke.ts';
import { stepsIn } from '../time.ts';
import type { Meeting } from './strike.ts';

/** The best release is this long before the puck is best placed, which is the time that the swing takes. */
const SWEET_SPOT = stepsIn(0.05);
/** A release is as good as the best within this of it, and as poor as one that still connects can be at that. */
const FLUSH = stepsIn(0.025);
const SCUFFED = stepsIn(0.065);

/** A slower puck than this, in units a second, leaves that much more time. */
const BRISK = 1100;
/** The fastest that a puck is carried, and the slowest that lends a shot full power. */
const CARRIED = 550;
const LENDS_ALL = 950;

/** From 0, scuffed, to 1, flush. Null for a puck that waits. */
export function sweetnessOf({ dueIn, speed }: Meeting): number | null {
  if (dueIn === null) return null;
  const off = Math.abs(dueIn - SWEET_SPOT) * Math.min(1, speed / BRISK);
  return clamp((SCUFFED - off) / (SCUFFED - FLUSH), 0, 1);
}

/** A brisk puck that is shot flush needs no wind-up. One that is only being carried lends nothing. */
export function powerAt(meeting: Meeting, kind: StrokeKind, woundUp: number): number {
  const lent = kind === 'shot' ? clamp((meeting.speed - CARRIED) / (LENDS_ALL - CARRIED), 0, 1) : 0;
  return Math.max(woundUp, lent * (sweetnessOf(meeting) ?? 0));
}

export function releasePoint({ dueIn }: Meeting, forecast: Forecast): Point | null {
  if (dueIn === null) return null;
  const puck = new Puck();
  forecast.read(Math.max(0, dueIn - SWEET_SPOT), puck);
  return { x: puck.x, y: puck.y };
}

export function timingOf(meeting: Meeting, connects: boolean): Timing | null {
  if (meeting.dueIn === null) return null;
  if (connects && (sweetnessOf(meeting) ?? 0) > 0.25) return 'good';
  return meeting.dueIn > SWEET_SPOT ? 'early' : 'late';
}
