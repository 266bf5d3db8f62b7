import type { MatchEvent } from '../../core/match/events.ts';
import { GOAL_LINE_X, type Point } from '../../core/match/geometry.ts';
import type { BySide, Side } from '../../core/match/sides.ts';
import { lightness } from '../../core/teams/colour.ts';
import type { Kit } from '../../core/teams/kit.ts';
import { iceOutline, LAMP_GLASS, LAMP_X } from '../art/pictures/table.ts';
import { COLOURS, lighter, RINK } from '../art/theme.ts';
import { type Burst, createParticles } from './particles.ts';
import { type Sprite, stamp } from './sprite-cache.ts';
import { faceAlong, type Viewport } from './viewport.ts';

const SPRAY: Burst = { shape: 'chip', size: 4.5, life: 0.32, speed: 420, drag: 6, spread: 2 * Math.PI };
const CONFETTI: Burst = { shape: 'ribbon', size: 17, life: 2.4, speed: 2100, drag: 2.6, spread: 2.1 };
const RIPPLE: Burst = { shape: 'ring', size: 85, life: 0.5, speed: 0, drag: 0, spread: 0 };
const CONFETTI_PIECES = 140;
/** A hit throws up one chip of ice for each step of this speed, in units a second, beyond the first two. */
const SPEED_PER_CHIP = 300;
const MAX_CHIPS = 10;
const LAMP_SECONDS = 3;
/** Under the three flashes a second that can harm people who are sensitive to light. */
const LAMP_FLASHES_PER_SECOND = 2;
const LAMP_LIT = lighter(COLOURS.red, 0.55);

export interface Effects {
  show(event: MatchEvent, kits: BySide<Kit>, puck: Point): void;
  advance(seconds: number): void;
  paint(context: CanvasRenderingContext2D, viewport: Viewport, lampGlow: Sprite): void;
}

/** With reduced motion nothing flies, and the lamp burns steadily. */
export function createEffects(reducedMotion: () => boolean): Effects {
  const particles = createParticles();
  const rink = new Path2D(iceOutline(RINK.boardsWidth));
  const lamp = { end: 1, secondsLeft: 0 };

  function throwConfetti(side: Side, { base, trim }: Kit): void {
    // White paper would be lost on the ice.
    const colours = [base, trim, base, COLOURS.gold].map((colour) =>
      lightness(colour) > 0.93 ? COLOURS.iceBlue : colour,
    );
    const goal = { x: attackedEnd(side) * GOAL_LINE_X, y: 0 };
    for (let piece = 0; piece < CONFETTI_PIECES; piece++) {
      particles.emit(CONFETTI, goal, side === 'home' ? Math.PI : 0, colours[piece % colours.length] ?? base);
    }
  }

  return {
    show(event, kits, puck) {
      if (event.kind === 'goal') Object.assign(lamp, { end: attackedEnd(event.side), secondsLeft: LAMP_SECONDS });
      if (event.kind === 'puckDropped') lamp.secondsLeft = 0;
      if (reducedMotion()) return;
      if (event.kind === 'goal') throwConfetti(event.side, kits[event.side]);
      if (event.kind === 'puckDropped') particles.emit(RIPPLE, { x: 0, y: 0 }, 0, RINK.blueLine);
      if (event.kind === 'call' && event.call.endsWith('Warning')) particles.emit(RIPPLE, puck, 0, COLOURS.red);
      if (event.kind !== 'hit') return;
      if (event.surface === 'post') particles.emit(RIPPLE, event, 0, COLOURS.red);
      const chips = Math.min(MAX_CHIPS, event.speed / SPEED_PER_CHIP - 2);
      for (let chip = 0; chip < chips; chip++)
        particles.emit(SPRAY, event, 0, chip % 2 ? COLOURS.white : COLOURS.iceBlue);
    },
    advance(seconds) {
      lamp.secondsLeft = Math.max(0, lamp.secondsLeft - seconds);
      particles.advance(seconds);
    },
    paint(context, viewport, lampGlow) {
      if (lamp.secondsLeft > 0) {
        const flash = reducedMotion() ? 1 : Math.cos(2 * Math.PI * LAMP_FLASHES_PER_SECOND * lamp.secondsLeft);
        context.save();
        context.globalAlpha = Math.min(1, 3 * lamp.secondsLeft) * (0.75 + 0.25 * flash);
        faceAlong(context, viewport, { x: 0, y: 0 }, 0);
        paintLamp(context, lamp.end * LAMP_X, rink, lampGlow);
        context.restore();
      }
      particles.paint(context, viewport);
    },
  };
}

function attackedEnd(side: Side): number {
  return side === 'home' ? 1 : -1;
}

function paintLamp(context: CanvasRenderingContext2D, x: number, rink: Path2D, glow: Sprite): void {
  const { width, height, radius } = LAMP_GLASS;
  // Kept inside the boards, or the canvas's edge would cut the glow off in a line.
  context.save();
  context.clip(rink);
  stamp(context, glow, x);
  context.restore();
  context.beginPath();
  context.roundRect(x - width / 2, -height / 2, width, height, radius);
  context.fillStyle = LAMP_LIT;
  context.strokeStyle = COLOURS.red;
  context.lineWidth = 7;
  context.stroke();
  context.fill();
}
