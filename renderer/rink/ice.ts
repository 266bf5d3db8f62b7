import { ICE_LENGTH, ICE_WIDTH } from '../../core/match/geometry.ts';
import { SIDES } from '../../core/match/sides.ts';
import { seededRandom } from '../../core/random.ts';
import { paintParts, paintPicture } from '../art/paint-picture.ts';
import type { Part } from '../art/picture.ts';
import { emblemPicture } from '../art/pictures/emblem.ts';
import {
  boards,
  CENTRE_CIRCLE_RADIUS,
  goalLamps,
  goals,
  iceOutline,
  lighting,
  markings,
  slots,
} from '../art/pictures/table.ts';
import { COLOURS, RINK } from '../art/theme.ts';
import { paintCase } from './rods.ts';
import { faceAlong, standAt, type Viewport } from './viewport.ts';

const CENTRE = { x: 0, y: 0 };
const SKATE_MARKS = 150;

/** Paints all that never moves. It is painted again only for a new size or emblem. */
export function paintIce(context: CanvasRenderingContext2D, viewport: Viewport, emblem: string): void {
  context.resetTransform();
  context.clearRect(0, 0, viewport.width, viewport.height);
  faceAlong(context, viewport, CENTRE, 0);
  if (viewport.rodRoom > 0) paintCase(context);
  paintSheet(context);
  paintParts(context, [markings()]);

  standAt(context, viewport, CENTRE);
  paintPicture(context, emblemPicture(emblem, true), 0, 0, 2 * CENTRE_CIRCLE_RADIUS - 16);

  faceAlong(context, viewport, CENTRE, 0);
  paintParts(context, [{ clip: iceOutline(), parts: skateMarks() }, lighting()]);
  paintParts(context, [...SIDES.map(slots), goals(), boards(), goalLamps()]);
}

/** Fills in what lies round the table, as `.ice` does in ice.css for the bar above it. */
export function paintArena(context: CanvasRenderingContext2D, { width, height }: Viewport): void {
  const light = context.createLinearGradient(0, 0, width, 0);
  for (const [step, colour] of [COLOURS.night, COLOURS.panel, COLOURS.panel, COLOURS.night].entries())
    light.addColorStop(step / 3, colour);
  context.resetTransform();
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = light;
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'source-over';
}

/** Brightest under the lights at centre ice. */
function paintSheet(context: CanvasRenderingContext2D): void {
  const light = context.createRadialGradient(0, 0, ICE_WIDTH / 4, 0, 0, ICE_LENGTH * 0.58);
  light.addColorStop(0, RINK.ice);
  light.addColorStop(1, RINK.iceEdge);
  context.fillStyle = light;
  context.fill(new Path2D(iceOutline(1)));
}

function skateMarks(): Part[] {
  const random = seededRandom(SKATE_MARKS);
  const within = (span: number): number => Math.round((random() - 0.5) * span);
  return Array.from({ length: SKATE_MARKS }, (_, index) => {
    const radius = 90 + Math.round(random() * 420);
    const path = `M${within(ICE_LENGTH)} ${within(ICE_WIDTH)}a${radius} ${radius} 0 0 ${index % 2} ${within(radius * 1.5)} ${within(radius * 0.8)}`;
    const fresh = random() < 0.55;
    return { path, stroke: fresh ? COLOURS.white : RINK.slot, width: 0.8 + random(), opacity: fresh ? 0.5 : 0.08 };
  });
}
