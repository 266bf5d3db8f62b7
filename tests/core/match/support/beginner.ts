import { Eyes } from '../../../../core/match/computer/eyes.ts';
import { restingControls } from '../../../../core/match/controls.ts';
import type { Match } from '../../../../core/match/match.ts';
import { figureIndex, type Side, type Slot } from '../../../../core/match/sides.ts';
import { pick, seededRandom } from '../../../../core/random.ts';

const STEPS_PER_LOOK = 25;
const LOOK_SECONDS = 0.05;
const REACTION_SECONDS = 0.3;
/** Whom a beginner thinks of passing to: someone up the ice, and the centre most of all. */
const MATES: Record<Slot, Slot[]> = {
  G: ['LD', 'RD'],
  LD: ['LW', 'C'],
  RD: ['RW', 'C'],
  C: ['LW', 'RW'],
  LW: ['C'],
  RW: ['C'],
};

/**
 * A person new to the game, on keys. Sees everything 300 ms late, holds one of eight directions or none, and presses
 * pass and shoot. Does not read lanes or the goalie, never shoots first time, and holds a direction before the button.
 */
export function createBeginner(match: Match, side: Side, seed: number) {
  const random = seededRandom(seed);
  const eyes = new Eyes(match.view, side, Math.round(REACTION_SECONDS / LOOK_SECONDS));
  const attack = side === 'home' ? 1 : -1;
  const held = restingControls();
  let steps = 0;
  /** Keys to hold, one entry a look. While any are left, the fingers are busy. */
  let fingers: { x: number; y: number; button?: 'pass' | 'shoot' }[] = [];

  const hold = (seconds: number, x: number, y: number, button?: 'pass' | 'shoot') =>
    Array.from({ length: Math.max(1, Math.round(seconds / LOOK_SECONDS)) }, () => ({ x, y, button }));

  function stroke(button: 'pass' | 'shoot', x: number, y: number) {
    return [
      ...hold(0.1 + 0.3 * random(), 0, 0),
      ...hold(0.15, x, y),
      ...hold(0.1, x, y, button),
      ...hold(0.15, x, y),
      ...hold(0.3, 0, 0),
    ];
  }

  function decide({ puck, figures, driven, holder, isLive }: ReturnType<Eyes['look']>) {
    if (!isLive) return [];
    const me = figures[figureIndex(side, driven)];
    const isMine = holder?.side === side && holder.slot === driven;
    const isAtMyStick = Math.hypot(puck.x - me.x, puck.y - me.y) < 120;
    if (!isMine && !isAtMyStick) {
      // Taps towards the puck, longer for a longer way, and waits to see what that did.
      const way = puck.x - me.x;
      return Math.abs(way) < 50
        ? []
        : [...hold(Math.min(0.3, Math.abs(way) / 1200), Math.sign(way), 0), ...hold(0.2, 0, 0)];
    }
    const upIce = puck.x * attack;
    if (isMine && driven !== 'G' && upIce < 120 && random() < 0.4) return hold(0.2 + 0.3 * random(), attack, 0);
    const urgeToShoot = driven === 'C' ? 0.8 : driven !== 'G' && upIce < 350 ? 0.3 : 0;
    if (random() < urgeToShoot) return stroke('shoot', 0, pick(random, [-1, 0, 0, 1]));
    const mate = figures[figureIndex(side, pick(random, MATES[driven]))];
    const eighth = Math.round(Math.atan2(mate.y - puck.y, mate.x - puck.x) / (Math.PI / 4)) * (Math.PI / 4);
    return stroke('pass', Math.round(Math.cos(eighth)), Math.round(Math.sin(eighth)));
  }

  return {
    controls() {
      if (steps++ % STEPS_PER_LOOK !== 0) return held;
      const sight = eyes.look();
      if (fingers.length === 0) fingers = decide(sight);
      const keys = fingers.shift();
      held.moveX = keys?.x ?? 0;
      held.moveY = keys?.y ?? 0;
      held.pass = keys?.button === 'pass';
      held.shoot = keys?.button === 'shoot';
      return held;
    },
  };
}
