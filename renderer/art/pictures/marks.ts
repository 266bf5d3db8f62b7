import { BODY_RADIUS } from '../../../core/match/geometry.ts';
import { type SeatName, sideAt } from '../../../core/match/seats.ts';
import { circle, star } from '../paths.ts';
import { type Picture, placed } from '../picture.ts';
import { COLOURS, SEAT_COLOURS } from '../theme.ts';

const RING_RADIUS = BODY_RADIUS + 17;

/** Under the skater that a person drives: a ring for home and a diamond for away, so colour is not the only sign. */
export function drivenPicture(seat: SeatName): Picture {
  const colour = SEAT_COLOURS[seat];
  const path = sideAt(seat) === 'home' ? circle(0, 0, RING_RADIUS) : star(0, 0, RING_RADIUS + 9, 4, 0.76);
  const parts = [
    { path, stroke: colour, width: 20, opacity: 0.16 },
    { path, fill: colour, opacity: 0.3 },
    { path, stroke: COLOURS.white, width: 9 },
    { path, stroke: colour, width: 5.5 },
  ];
  return { width: 3 * RING_RADIUS, height: 3 * RING_RADIUS, parts };
}

export function targetPicture(): Picture {
  const colour = SEAT_COLOURS.away;
  const parts = [
    { path: circle(0, 0, RING_RADIUS), fill: colour, opacity: 0.25 },
    { path: circle(0, 0, RING_RADIUS) + circle(0, 0, RING_RADIUS * 0.58), stroke: colour, width: 5 },
    { path: circle(0, 0, 9), fill: colour },
  ];
  return { width: 2.4 * RING_RADIUS, height: 2.4 * RING_RADIUS, parts };
}

/** Where a stroke will send the puck. */
export function aimPicture(seat: SeatName): Picture {
  const turn = sideAt(seat) === 'home' ? 0 : Math.PI / 4;
  const path = `${circle(0, 0, 12)}M0-7V-20M0 7V20M-7 0H-20M7 0H20`;
  const sight = [
    { path, stroke: COLOURS.white, width: 7 },
    { path, stroke: SEAT_COLOURS[seat], width: 3.5 },
  ];
  return { width: 50, height: 50, parts: [placed({ turn }, sight)] };
}
