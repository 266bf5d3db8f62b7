import { ICE_LENGTH, ICE_WIDTH, type Point } from '../../core/match/geometry.ts';
import { between, clamp, distance, FULL_TURN } from '../../core/match/plane.ts';
import { partnerOf } from '../../core/match/seats.ts';
import { type BySlot, bySlot, figureIndex, SIDES, SLOTS } from '../../core/match/sides.ts';
import { slotPath } from '../../core/match/slots.ts';
import type { Frame } from '../../core/match/view.ts';
import { COLOURS, darker, lighter, RINK, SEAT_COLOURS } from '../art/theme.ts';
import type { Marks } from './marks.ts';
import { faceAlong, type Viewport } from './viewport.ts';

/** Where each of home's rods leaves the end of the table. */
const LANES: BySlot<number> = { LW: 275, LD: 165, G: 55, C: -55, RD: -165, RW: -275 };
const CASE = { x: ICE_LENGTH / 2 + RINK.margin - 4, y: ICE_WIDTH / 2 + RINK.margin - 6, radius: 60 };
const HANDLE = { length: 44, width: 30, ridges: 5 };
const ROD_WIDTH = 7;
const RUBBER = '#39445c';
/** The sleeve that a rod comes out of. */
const BUSH = { length: 6, width: 20 };

const COLOURINGS = Object.fromEntries(
  [RUBBER, ...Object.values(SEAT_COLOURS)].map((colour) => [colour, [darker(colour, 0.55), lighter(colour, 0.35)]]),
);

/** The stretches of each of home's slots, with how far along the slot each one starts. */
const STRETCHES = bySlot((slot) => {
  const path = slotPath('home', slot);
  let whole = 0;
  const stretches = path.slice(1).map((to, index) => {
    const from = path[index] ?? to;
    const span = distance(from, to);
    whole += span;
    return { from, to, span, starts: whole - span };
  });
  return { stretches, whole };
});

/** The toy's plastic body under the ice. */
export function paintCase(context: CanvasRenderingContext2D): void {
  context.beginPath();
  context.roundRect(-CASE.x, -CASE.y, 2 * CASE.x, 2 * CASE.y, CASE.radius);
  context.fillStyle = darker(RINK.boards, 0.45);
  context.fill();
  context.strokeStyle = RINK.boards;
  context.lineWidth = 4;
  context.stroke();
  context.fillStyle = COLOURS.muted;
  for (const x of [CASE.x, -CASE.x - BUSH.length])
    for (const y of Object.values(LANES)) context.fillRect(x, y - BUSH.width / 2, BUSH.length, BUSH.width);
}

/** A rod goes in as its figure goes up the ice, and its handle rolls as the figure spins. */
export function paintRods(context: CanvasRenderingContext2D, viewport: Viewport, frame: Frame, marks: Marks): void {
  const travel = viewport.rodRoom - HANDLE.length - BUSH.length;
  for (const side of SIDES) {
    const sign = side === 'home' ? 1 : -1;
    for (const slot of SLOTS) {
      const pose = frame.figures[figureIndex(side, slot)];
      if (!pose) continue;
      const out = travel * (1 - shareAlong(slot, { x: sign * pose.x, y: sign * pose.y }));
      const mouth = { x: -sign * (CASE.x + BUSH.length), y: sign * LANES[slot] };
      faceAlong(context, viewport, mouth, side === 'home' ? Math.PI : 0);
      context.fillStyle = COLOURS.silver;
      context.fillRect(0, -ROD_WIDTH / 2, out + 1, ROD_WIDTH);
      const holder = [side, partnerOf(side)].find(
        (seat) => marks[seat]?.driven === slot || marks[seat]?.second === slot,
      );
      paintHandle(context, out, pose.angle, holder ? SEAT_COLOURS[holder] : RUBBER);
    }
  }
}

function paintHandle(context: CanvasRenderingContext2D, at: number, angle: number, colour: string): void {
  const { length, width, ridges } = HANDLE;
  const [groove = colour, shine = colour] = COLOURINGS[colour] ?? [];
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(at, -width / 2, length, width, [5, 10, 10, 5]);
  context.fill();
  context.fillStyle = shine;
  context.fillRect(at + 4, -width * 0.14, length - 9, width * 0.28);
  context.fillStyle = groove;
  for (let ridge = 0; ridge < ridges; ridge++) {
    const turn = angle + (ridge * FULL_TURN) / ridges;
    const thickness = 4 * Math.cos(turn);
    if (thickness > 0)
      context.fillRect(at + 4, Math.sin(turn) * (width / 2 - 1) - thickness / 2, length - 9, thickness);
  }
}

/** From 0, at home's own end of the slot, to 1. */
function shareAlong(slot: keyof typeof LANES, place: Point): number {
  const { stretches, whole } = STRETCHES[slot];
  let [nearest, along] = [Number.POSITIVE_INFINITY, 0];
  for (const { from, to, span, starts } of stretches) {
    const share = clamp(
      ((place.x - from.x) * (to.x - from.x) + (place.y - from.y) * (to.y - from.y)) / span ** 2,
      0,
      1,
    );
    const gap = distance(place, between(from, to, share));
    if (gap < nearest) [nearest, along] = [gap, starts + share * span];
  }
  return along / whole;
}
