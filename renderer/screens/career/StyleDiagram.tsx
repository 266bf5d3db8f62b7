import type { ReactNode } from 'react';
import type { Point } from '../../../core/match/geometry.ts';
import { between, distance } from '../../../core/match/plane.ts';
import type { Style } from '../../../core/match/setup.ts';
import type { Slot } from '../../../core/match/sides.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import type { Squad } from '../../../core/teams/sheet.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { OnRink, RinkDiagram } from '../../art/RinkDiagram.tsx';

/** A point on the puck's way, and who plays it there. */
type Touch = Point & { slot?: Slot };

const GOAL: Touch = { x: 520, y: 0 };
const TYPICAL_MOVES: Record<Style, readonly Touch[]> = {
  wings: [
    { x: 330, y: 275, slot: 'LW' },
    { x: 590, y: 250 },
    { x: 650, y: 0 },
    { x: 590, y: -250 },
    { x: 330, y: -275, slot: 'RW' },
    { x: 280, y: -20 },
    GOAL,
  ],
  centre: [{ x: -330, y: 170, slot: 'LD' }, { x: 110, y: -30, slot: 'C' }, GOAL],
  defensive: [
    { x: -460, y: 0, slot: 'G' },
    { x: -290, y: 190, slot: 'LD' },
    { x: -250, y: -170, slot: 'RD' },
    { x: 40, y: -350 },
    { x: 330, y: -270 },
  ],
  balanced: [{ x: -250, y: -170, slot: 'RD' }, { x: 300, y: -275, slot: 'RW' }, { x: 200, y: 20, slot: 'C' }, GOAL],
};
/** Between the dots of the puck's way, in table units. */
const DOT_SPACING = 55;

/** A scout's sketch of how a side likes to move the puck. */
export function StyleDiagram({ style, kit, squad }: { style: Style; kit: Kit; squad: Squad }): ReactNode {
  const touches = TYPICAL_MOVES[style];
  const dots = touches.slice(1).flatMap((to, index) => {
    const from = touches[index] ?? to;
    const count = Math.round(distance(from, to) / DOT_SPACING);
    return Array.from({ length: count }, (_, dot) => between(from, to, (dot + 1) / count));
  });
  return (
    <RinkDiagram>
      {dots.map((dot) => (
        <OnRink key={`${dot.x} ${dot.y}`} {...dot}>
          <i className="career-puck" />
        </OnRink>
      ))}
      {touches.map(
        ({ slot, ...point }) =>
          slot && (
            <OnRink key={slot} {...point}>
              <Jersey kit={kit} number={squad.lineUp[slot].number} size={2} />
            </OnRink>
          ),
      )}
    </RinkDiagram>
  );
}
