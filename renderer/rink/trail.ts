import { type Point, PUCK_RADIUS } from '../../core/match/geometry.ts';
import { COLOURS, FIGURE } from '../art/theme.ts';
import { faceAlong, type Viewport } from './viewport.ts';

const TRAIL_SECONDS = 0.13;
/** Enough for the trail's time at 240 frames a second in slow motion. */
const SAMPLES = 96;
/** In units a second: the trail begins at the first speed and is at its boldest from the second. */
const [FAINT_SPEED, BOLD_SPEED] = [500, 1800];
/** No puck is this fast: it was picked up, or a replay was wound on. */
const JUMP_SPEED = 9000;

const PATH_WIDTH = 7;

export interface Trail {
  follow(puck: Point, seconds: number): void;
  paint(context: CanvasRenderingContext2D, viewport: Viewport): void;
}

/** The streak behind a fast puck, along the path that it really took. */
export function createTrail(): Trail {
  const samples = Array.from({ length: SAMPLES }, () => ({ x: 0, y: 0, time: Number.NEGATIVE_INFINITY }));
  let count = 0;
  let now = 0;
  const sampleBack = (steps: number): (typeof samples)[number] | undefined => samples[(count - steps) % SAMPLES];
  return {
    follow(puck, seconds) {
      const last = sampleBack(0);
      const jumped = last && Math.hypot(puck.x - last.x, puck.y - last.y) > JUMP_SPEED * seconds + PUCK_RADIUS;
      now += jumped ? TRAIL_SECONDS : seconds;
      count += 1;
      Object.assign(sampleBack(0) ?? {}, { x: puck.x, y: puck.y, time: now });
    },
    paint(context, viewport) {
      context.fillStyle = FIGURE.puckTrail;
      for (let steps = 1; steps < SAMPLES; steps++) {
        const [head, tail] = [sampleBack(steps - 1), sampleBack(steps)];
        if (!head || !tail || now - tail.time >= TRAIL_SECONDS * 0.999) break;
        const length = Math.hypot(tail.x - head.x, tail.y - head.y);
        const boldness = (length / (head.time - tail.time) - FAINT_SPEED) / (BOLD_SPEED - FAINT_SPEED);
        if (!(boldness > 0)) continue;
        const [wide, narrow] = [1 - (now - head.time) / TRAIL_SECONDS, 1 - (now - tail.time) / TRAIL_SECONDS];
        faceAlong(context, viewport, head, Math.atan2(tail.y - head.y, tail.x - head.x));
        context.globalAlpha = 0.3 * Math.min(1, boldness);
        context.beginPath();
        context.moveTo(0, -PUCK_RADIUS * wide);
        context.lineTo(length, -PUCK_RADIUS * narrow);
        context.lineTo(length, PUCK_RADIUS * narrow);
        context.lineTo(0, PUCK_RADIUS * wide);
        context.fill();
      }
      context.globalAlpha = 1;
    },
  };
}

/** A whole play as one line on the ice, from a dot where it starts. */
export function paintPath(context: CanvasRenderingContext2D, viewport: Viewport, path: readonly Point[]): void {
  const [start] = path;
  if (!start) return;
  faceAlong(context, viewport, { x: 0, y: 0 }, 0);
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = context.fillStyle = COLOURS.red;
  context.lineWidth = PATH_WIDTH;
  context.beginPath();
  for (const { x, y } of path) context.lineTo(x, -y);
  context.stroke();
  context.beginPath();
  context.arc(start.x, -start.y, 1.5 * PATH_WIDTH, 0, 2 * Math.PI);
  context.fill();
}
