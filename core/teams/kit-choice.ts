import type { BySide } from '../match/sides.ts';
import { leastDifference, lightness, mix } from './colour.ts';
import type { Kit, KitPattern } from './kit.ts';

const AWAY_LIGHT = '#f7f9fc';
const AWAY_DARK = '#16213d';
/** Above this lightness a kit is a light one, and its away kit is dark. */
const LIGHT_KIT = 0.74;
/** The least difference at which two moving figures are told apart at a glance. */
const CLEAR_DIFFERENCE = 0.22;

/** Roughly how much of a jersey each pattern gives to the trim colour. */
const TRIM_SHARE: Record<KitPattern, number> = {
  plain: 0,
  hem: 0.1,
  hoops: 0.3,
  stripes: 0.3,
  yoke: 0.2,
  sleeves: 0.3,
  chevron: 0.15,
  sash: 0.2,
  halves: 0.5,
  checks: 0.4,
  diamonds: 0.2,
  stars: 0.1,
  flames: 0.2,
  lightning: 0.2,
};

/** The same pattern, light where the home kit is dark and dark where it is light. */
export function awayKit(kit: Kit): Kit {
  const base = lightness(kit.base) > LIGHT_KIT ? AWAY_DARK : AWAY_LIGHT;
  const accent = [kit.accent, kit.trim].find((colour) => leastDifference(colour, base) >= CLEAR_DIFFERENCE);
  return { base, trim: kit.base, accent: accent ?? kit.base, pattern: kit.pattern };
}

/** Whether anyone, with full colour vision or any of the three kinds of colour blindness, could confuse the two. */
export function kitsClash(one: Kit, other: Kit): boolean {
  const ofBases = leastDifference(one.base, other.base);
  return Math.min(ofBases, leastDifference(fromAfar(one), fromAfar(other))) < CLEAR_DIFFERENCE;
}

/** What the sides wear. Only one changes: the visitors, unless the hosts' away kit alone settles the clash. */
export function matchKits({ home, away }: BySide<Kit>): BySide<Kit> {
  const choices = [
    { home, away },
    { home, away: awayKit(away) },
    { home: awayKit(home), away },
  ];
  return choices.find((kits) => !kitsClash(kits.home, kits.away)) ?? { home, away: spareKit(away, home) };
}

/** A plain jersey, for when a two-coloured pattern is too close to both of the other side's kits. */
function spareKit(own: Kit, opponents: Kit): Kit {
  const light: Kit = { base: '#ffffff', trim: own.base, accent: own.trim, pattern: 'plain' };
  const dark: Kit = { ...light, base: '#000000' };
  return [light, dark].find((kit) => !kitsClash(kit, opponents)) ?? { ...light, base: '#808080' };
}

function fromAfar(kit: Kit): string {
  return mix(kit.base, kit.trim, TRIM_SHARE[kit.pattern]);
}
