// Where a sensible player keeps the skaters that are not being driven.
import { GOAL_LINE_X, type Point } from '../geometry.ts';
import type { Figure } from '../physics/figure.ts';
import { Bearing, type Track, trackOf } from '../physics/track.ts';
import { between, clamp } from '../plane.ts';
import type { Rink } from '../rink.ts';
import { type BySlot, figureIndex, opponentOf, type Side, type Slot } from '../sides.ts';
import type { Frame } from '../view.ts';
import { attackOf } from './lanes.ts';
import { bestPass } from './passes.ts';

/** With its side on the attack, a skater keeps `lead` up the ice from the puck, between two values of x. */
const SUPPORT: BySlot<{ lead: number; back: number; front: number }> = {
  G: { lead: 0, back: 0, front: 0 },
  LD: { lead: -150, back: -420, front: -90 },
  RD: { lead: -150, back: -420, front: -190 },
  C: { lead: 150, back: 0, front: 190 },
  LW: { lead: 100, back: 190, front: 330 },
  RW: { lead: 150, back: -40, front: 300 },
};

/** With no lane to block, a skater keeps this far to its own goal's side of the puck. */
const GOAL_SIDE = 70;

const fromBearing = new Bearing();
const toBearing = new Bearing();

/** Open for a pass from the team-mate who has the puck. */
export function supportStation(rink: Rink, figure: Figure, puck: Point, passer: Figure): number {
  const { lead, back, front } = SUPPORT[figure.slot];
  const attack = attackOf(figure.side);
  const x = attack * clamp(puck.x * attack + lead, back, front);
  const home = figure.track.nearest({ x, y: figure.track.beside(100, 0).y });
  return bestPass(rink.frame, figure.side, passer.slot, puck, figure.slot, home).standAt;
}

/** One figure cannot block both a wing's shot and its pass to the centre. */
export type Threat = 'shot' | 'pass';

/** In the lane of the threat, or of a shot; failing both, between the puck and the goal. */
export function laneStation(frame: Frame, side: Side, slot: Slot, puck: Point, threat: Threat): number {
  const attack = attackOf(side);
  const track = trackOf(side, slot);
  const centre = frame.figures[figureIndex(opponentOf(side), 'C')];
  const toCentre =
    centre && threat === 'pass' && slot !== 'C'
      ? crossing(track, puck, { x: centre.x - attack * 50, y: centre.y })
      : null;
  const inLane = toCentre ?? crossing(track, puck, { x: -attack * GOAL_LINE_X, y: 0 });
  return inLane ?? track.nearest({ x: puck.x - attack * GOAL_SIDE, y: track.beside(100, 0).y });
}

/** Where a lane crosses the figure's slot. */
function crossing(track: Track, from: Point, to: Point): number | null {
  track.bear(from.x, from.y, fromBearing);
  track.bear(to.x, to.y, toBearing);
  if (fromBearing.across * toBearing.across >= 0) return null;
  return track.nearest(between(from, to, fromBearing.across / (fromBearing.across - toBearing.across)));
}
