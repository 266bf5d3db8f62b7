import { BODY_RADIUS, PUCK_RADIUS } from '../../core/match/geometry.ts';
import { type BySeat, bySeat } from '../../core/match/seats.ts';
import { type BySide, type BySlot, SIDES, SLOTS } from '../../core/match/sides.ts';
import type { Kit } from '../../core/teams/kit.ts';
import { paintParts } from '../art/paint-picture.ts';
import type { Picture } from '../art/picture.ts';
import { goaliePicture, puckPicture, skaterPicture } from '../art/pictures/figures.ts';
import { aimPicture, drivenPicture, targetPicture } from '../art/pictures/marks.ts';
import { COLOURS, FIGURE } from '../art/theme.ts';
import type { Sprite, SpriteCache, Stencil } from './sprite-cache.ts';

const LAMP_GLOW_RADIUS = 330;

/** What makes one match's table look different from another's. */
export interface RinkDress {
  /** As worn: see `matchKits`. */
  kits: BySide<Kit>;
  numbers: BySide<BySlot<number | null>>;
  /** The tournament's name, for centre ice. */
  emblem: string;
}

export interface Sprites {
  /** In the order of a frame's figures. */
  figures: readonly Sprite[];
  figureShadow: Sprite;
  puck: Sprite;
  puckHalo: Sprite;
  driven: BySeat<Sprite>;
  aim: BySeat<Sprite>;
  target: Sprite;
  lampGlow: Sprite;
}

/** Everything that a frame can need, so that painting one never draws a sprite. */
export function spritesFor({ kits, numbers }: RinkDress, scale: number, cache: SpriteCache): Sprites {
  const ofPicture = (picture: Picture): Sprite => cache(pictureStencil(picture), scale);
  return {
    figures: SIDES.flatMap((side) =>
      SLOTS.map((slot) => ofPicture((slot === 'G' ? goaliePicture : skaterPicture)(kits[side], numbers[side][slot]))),
    ),
    figureShadow: cache(glowStencil(FIGURE.shadow, BODY_RADIUS * 1.5, 0.5, 0.45), scale),
    puck: ofPicture(puckPicture()),
    puckHalo: cache(glowStencil(FIGURE.puckGlow, PUCK_RADIUS * 1.7, 0.6, 0.9), scale),
    driven: bySeat((seat) => ofPicture(drivenPicture(seat))),
    aim: bySeat((seat) => ofPicture(aimPicture(seat))),
    target: ofPicture(targetPicture()),
    // A blur this wide needs few pixels.
    lampGlow: cache(glowStencil(COLOURS.red, LAMP_GLOW_RADIUS, 0.04, 0.8), 0.25),
  };
}

function pictureStencil({ width, height, parts }: Picture): Stencil {
  return { key: JSON.stringify(parts), width, height, draw: (context) => paintParts(context, parts) };
}

/** A disc that is even out to `core`, a share of its radius, and fades from there. */
function glowStencil(colour: string, radius: number, core: number, opacity: number): Stencil {
  const draw = (context: CanvasRenderingContext2D): void => {
    const fade = context.createRadialGradient(0, 0, radius * core, 0, 0, radius);
    fade.addColorStop(0, colour);
    fade.addColorStop(0.45, `${colour}60`);
    fade.addColorStop(1, `${colour}00`);
    context.fillStyle = fade;
    context.globalAlpha = opacity;
    context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  };
  return { key: [colour, radius, core, opacity].join(), width: 2 * radius, height: 2 * radius, draw };
}
