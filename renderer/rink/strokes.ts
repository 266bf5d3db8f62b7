import { BLADE_REACH, BODY_RADIUS, type Point, PUCK_RADIUS } from '../../core/match/geometry.ts';
import { between, distance, FULL_TURN } from '../../core/match/plane.ts';
import { SEATS, type SeatName, sideAt } from '../../core/match/seats.ts';
import { figureIndex } from '../../core/match/sides.ts';
import type { AimLine, StrokeView } from '../../core/match/stroke.ts';
import type { Frame, Pose } from '../../core/match/view.ts';
import { COLOURS, RINK, SEAT_COLOURS } from '../art/theme.ts';
import type { Marks } from './marks.ts';
import { faceAlong, standAt, type Viewport } from './viewport.ts';

const CENTRE = { x: 0, y: 0 };
const POWER_RADIUS = BODY_RADIUS + 31;
/** Units of radius for each unit that the puck has still to come. */
const MEETING_SHRINK = 0.1;
/** How far the computer's wind-up gives its aim away, at no power and on top of that at full power. */
const TELL = { least: 70, more: 90 };
/** A line that is not the one asked for is dashed, and this much fainter. */
const BENT_OPACITY = 0.6;
const DASHES = { shot: [], pass: [0.1, 15], bent: [14, 14] };

/** Under the figures: where each stroke would go, and how far it is wound up. */
export function paintStrokes(context: CanvasRenderingContext2D, viewport: Viewport, frame: Frame, marks: Marks): void {
  context.lineCap = context.lineJoin = 'round';
  for (const seat of SEATS) {
    const { lines, stroke } = marks[seat] ?? {};
    const power = stroke?.state === 'windUp' ? stroke.power : null;
    for (const line of lines ?? []) paintLine(context, viewport, line, SEAT_COLOURS[seat], power);
    const releaseAt = lines?.[0]?.releaseAt;
    if (releaseAt) paintMeeting(context, viewport, frame.puck, releaseAt, seat);
    const pose = stroke && frame.figures[figureIndex(sideAt(seat), stroke.slot)];
    if (!pose) continue;
    if (stroke.state === 'whiff') paintWhiff(context, viewport, pose);
    if (stroke.state !== 'windUp') continue;
    paintPower(context, viewport, pose, stroke, seat);
    if (!lines?.length) paintTell(context, viewport, frame.puck, pose, stroke, seat);
  }
  context.globalAlpha = 1;
}

/** A shot is a line and a pass is dots. Either is faint until it is wound up, when `power` stops being null. */
function paintLine(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  { kind, points, isBent }: AimLine,
  colour: string,
  power: number | null,
): void {
  const [end, before] = [points.at(-1), points.at(-2)];
  if (!end || !before) return;
  const width = power === null ? 4 : 6 + 6 * power;
  faceAlong(context, viewport, CENTRE, 0);
  context.globalAlpha = (power === null ? 0.6 : 0.9) * (isBent ? BENT_OPACITY : 1);
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = kind === 'pass' && !isBent ? width + 2 : width;
  // Round ends eat into the gaps, so those grow with the line.
  context.setLineDash(DASHES[isBent ? 'bent' : kind].map((dash) => (dash * (width + 4)) / 8));
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, -y);
  context.stroke();
  context.setLineDash([]);
  faceAlong(context, viewport, end, Math.atan2(end.y - before.y, end.x - before.x));
  if (kind === 'shot') arrowhead(context, 0, 9 + width);
  else {
    context.lineWidth = 4;
    context.beginPath();
    context.arc(0, 0, PUCK_RADIUS - 4, 0, FULL_TURN);
    context.stroke();
  }
}

/** Where a running puck is when it is time to let go, in a ring that shrinks to the puck's size as it comes: the cue for a one-timer. */
function paintMeeting(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  puck: Point,
  at: Point,
  seat: SeatName,
): void {
  standAt(context, viewport, at);
  context.globalAlpha = 0.8;
  context.strokeStyle = SEAT_COLOURS[seat];
  context.lineWidth = 4;
  context.beginPath();
  context.arc(0, 0, PUCK_RADIUS + MEETING_SHRINK * distance(puck, at), 0, FULL_TURN);
  context.stroke();
}

/** A ring that closes round the skater, and turns red when it is full. */
function paintPower(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  at: Point,
  { power }: StrokeView,
  seat: SeatName,
): void {
  const arc = (share: number, width: number, colour: string, opacity: number): void => {
    context.globalAlpha = opacity;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.beginPath();
    context.arc(0, 0, POWER_RADIUS, -FULL_TURN / 4, FULL_TURN * (share - 1 / 4));
    context.stroke();
  };
  standAt(context, viewport, at);
  arc(1, 11, COLOURS.night, 0.16);
  arc(Math.max(power, 0.01), power < 1 ? 8 : 11, power < 1 ? SEAT_COLOURS[seat] : COLOURS.red, 1);
}

/** All that a defender is told of a stroke whose line is not drawn: the way that it sets out. */
function paintTell(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  puck: Point,
  skater: Point,
  { angle, power }: StrokeView,
  seat: SeatName,
): void {
  const isAtHand = distance(puck, skater) < 2 * BLADE_REACH;
  const reach = TELL.least + TELL.more * power;
  faceAlong(context, viewport, between(skater, puck, Number(isAtHand)), angle);
  context.globalAlpha = 0.8;
  context.fillStyle = SEAT_COLOURS[seat];
  context.fillRect(0, -3.5, reach, 7);
  arrowhead(context, reach + 8, 15);
}

/** The air that the blade has cut. */
function paintWhiff(context: CanvasRenderingContext2D, viewport: Viewport, pose: Pose): void {
  faceAlong(context, viewport, pose, pose.angle);
  context.globalAlpha = 0.55;
  context.strokeStyle = RINK.slot;
  for (const streak of [0, 1, 2]) {
    const sweep = 1.1 - 0.25 * streak;
    context.lineWidth = 5 - streak;
    context.beginPath();
    context.arc(0, 0, BLADE_REACH + 2 + 9 * streak, -sweep, sweep);
    context.stroke();
  }
}

function arrowhead(context: CanvasRenderingContext2D, x: number, size: number): void {
  context.beginPath();
  context.moveTo(x + size, 0);
  context.lineTo(x - size, size * 0.85);
  context.lineTo(x - size, -size * 0.85);
  context.fill();
}
