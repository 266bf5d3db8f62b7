import { lightness, mix } from '../../core/teams/colour.ts';
import type { Kit } from '../../core/teams/kit.ts';

export const TYPEFACE = '"Exo 2 Latin", "Exo 2 Variable", sans-serif';

export const COLOURS = {
  night: '#0a1222',
  panel: '#182848',
  line: '#27395f',
  muted: '#9db0d0',
  white: '#ffffff',
  iceBlue: '#5cc8ff',
  red: '#ff4757',
  gold: '#ffc745',
  silver: '#cdd8ea',
  bronze: '#dd9255',
} as const;

export const RINK = {
  ice: '#f3f9ff',
  iceEdge: '#c6e0f5',
  redLine: '#ee4256',
  blueLine: '#2b7fe0',
  crease: '#9bd8ff',
  slot: '#4b6b94',
  slotWidth: 7,
  boards: '#2c426e',
  boardsWidth: 20,
  kickPlate: COLOURS.gold,
  /** Around the ice, for the boards and the lamps, in table units. */
  margin: 34,
  /** How much of its colour the emblem keeps under the ice. */
  emblemStrength: 0.5,
} as const;

export const FIGURE = {
  outline: COLOURS.night,
  outlineWidth: 1.4,
  stick: '#e0a55c',
  tape: '#141b2c',
  pads: '#fbfdff',
  puck: '#10141f',
  /** The ring on the puck and its halo: a hue that neither the ice nor its lines have. */
  puckGlow: COLOURS.gold,
  puckTrail: '#1c3a6b',
  shadow: '#16335c',
  /** Where shadows fall on the screen, in table units. */
  shadowOffset: { x: 4, y: 6 },
} as const;

/** The marks of the skaters that people drive. They differ in shape too. */
export const SEAT_COLOURS = {
  home: '#0a8cff',
  away: '#ff7a00',
  homePartner: '#00a650',
  awayPartner: '#c23ae0',
} as const;

/** A middle tone, so that dark hair and white helmets both stand out. */
export const PORTRAIT_BACKDROP = '#4a76b8';
export const SKIN_TONES = [
  '#fbdcc4',
  '#f9d3bb',
  '#f6cba8',
  '#f3c2a6',
  '#f0c39a',
  '#eeb79b',
  '#ebb48a',
  '#e4ad85',
  '#dda073',
  '#c0845a',
  '#96603f',
] as const;
export const HAIR_COLOURS = ['#241d22', '#3b2a24', '#573824', '#7a4c2a', '#a9562b', '#c99a4e', '#e2be72'] as const;

/** An emblem's ground, and its rim and stars. */
export const EMBLEM_COLOURS = [
  ['#1f6fe0', COLOURS.gold],
  ['#e02f48', COLOURS.gold],
  ['#1f56c4', COLOURS.iceBlue],
  ['#0f9488', COLOURS.gold],
  ['#6a45d8', COLOURS.iceBlue],
  ['#d92c4b', COLOURS.silver],
] as const;

/** Every picture is lit from the left: its right half lies under this much night. */
export const FACET_OPACITY = 0.13;

export function darker(colour: string, share: number): string {
  return mix(colour, COLOURS.night, share);
}

export function lighter(colour: string, share: number): string {
  return mix(colour, COLOURS.white, share);
}

/** White or night, whichever reads better on the colour. */
export function inkOn(colour: string): string {
  return lightness(colour) > 0.7 ? COLOURS.night : COLOURS.white;
}

/** The first of a kit's other colours that reads well on its base. */
export function kitInk(kit: Kit): string {
  const reads = (colour: string): boolean => Math.abs(lightness(colour) - lightness(kit.base)) > 0.33;
  return [kit.trim, kit.accent].find(reads) ?? inkOn(kit.base);
}
