import type { Point } from '../geometry.ts';
import { Puck } from '../physics/puck.ts';
import { FRACTION } from '../plane.ts';
import { opponentOf, type Side, type Slot } from '../sides.ts';
import type { StrokeView } from '../stroke.ts';
import { STEP_SECONDS, STEPS_PER_TICK } from '../time.ts';
import type { Frame, MatchView, Pose } from '../view.ts';

/** The computer looks at the table 25 times a second. */
export const STEPS_PER_LOOK = 2 * STEPS_PER_TICK;
export const LOOK_SECONDS = STEPS_PER_LOOK * STEP_SECONDS;

/** The table as one side saw it at some moment. */
export interface Sight extends Frame {
  figures: Pose[];
  isLive: boolean;
  puckVelocity: Point;
  driven: Slot;
  holder: MatchView['holder'];
  /** The opponent's stick, whose wind-up anyone can see. */
  threat: StrokeView;
}

const seenPuck = new Puck();

/** The next call reuses the answer. */
export function puckIn({ puck, puckVelocity }: Sight): Puck {
  return seenPuck.set(puck.x, puck.y, puckVelocity.x, puckVelocity.y);
}

/** Shows a player the table a fixed number of looks late. */
export class Eyes {
  private readonly view: MatchView;
  private readonly side: Side;
  private readonly sights: Sight[];
  private looks = 0;

  constructor(view: MatchView, side: Side, looksLate: number) {
    this.view = view;
    this.side = side;
    this.sights = Array.from({ length: looksLate + 1 }, () => ({
      puck: { x: FRACTION, y: FRACTION },
      puckVelocity: { x: FRACTION, y: FRACTION },
      figures: view.figures.map((pose) => ({ ...pose })),
      isLive: false,
      driven: 'C',
      holder: null,
      threat: { ...view.strokes[opponentOf(side)] },
    }));
  }

  /** Takes in the table as it is, and gives it as it was. */
  look(): Sight {
    const { view, sights } = this;
    const fresh = sights[this.looks++ % sights.length];
    const late = sights[this.looks % sights.length];
    if (!fresh || !late) throw new RangeError('A player cannot see ahead of time');
    fresh.isLive = view.phase === 'live';
    fresh.driven = view.driven[this.side];
    fresh.holder = view.holder;
    Object.assign(fresh.threat, view.strokes[opponentOf(this.side)]);
    fresh.puck.x = view.puck.x;
    fresh.puck.y = view.puck.y;
    fresh.puckVelocity.x = view.puckVelocity.x;
    fresh.puckVelocity.y = view.puckVelocity.y;
    for (let index = 0; index < fresh.figures.length; index++) {
      const seen = fresh.figures[index];
      const pose = view.figures[index];
      if (!seen || !pose) continue;
      seen.x = pose.x;
      seen.y = pose.y;
      seen.angle = pose.angle;
    }
    return late;
  }
}
