import type { ReactNode } from 'react';
import { type CombinationName, combinationOf } from '../../../core/combinations/book.ts';
import { defenceOf, spotOf, startOf, strokesOf } from '../../../core/combinations/layout.ts';
import type { Point } from '../../../core/match/geometry.ts';
import { angleTo } from '../../../core/match/hands/aim.ts';
import { t } from '../../app/text.ts';
import { RinkDiagram } from '../../art/RinkDiagram.tsx';

/** In units of the table. */
const FIGURE = 34;
const CROSS = 24;

const through = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${-y}`).join(' ');

/** As a coach draws it: a dotted carry, a plain pass, a heavy shot, and a cross for the defender who stops it. */
export function Diagram({ name, isLarge = false }: { name: CombinationName; isLarge?: boolean }): ReactNode {
  const combination = combinationOf(name);
  const { legs } = combination;
  const stopper = defenceOf(name, 'away').point;
  const drawing = (
    <g className="play-drawing">
      {legs.map(
        (leg) =>
          leg.carry && <polyline key={leg.by} className="play-carry" points={through([startOf(leg), spotOf(leg)])} />,
      )}
      {strokesOf(combination).map((points, index) => (
        <Arrow key={through(points)} points={points} isShot={index === legs.length - 1} />
      ))}
      {legs.map((leg, index) => {
        const { x, y } = startOf(leg);
        return (
          <g key={`${x} ${y}`} transform={`translate(${x} ${-y})`}>
            <circle r={FIGURE} />
            <text>{index + 1}</text>
          </g>
        );
      })}
      {isLarge && (
        <path
          className="play-stopper"
          transform={`translate(${stopper.x} ${-stopper.y}) scale(${CROSS})`}
          d="M-1-1L1 1M-1 1L1-1"
        />
      )}
    </g>
  );
  const label = isLarge ? t('trainer.diagram', { name: t(`combinations.name.${name}`) }) : undefined;
  return <RinkDiagram slots={isLarge ? ['home', 'away'] : []} label={label} drawing={drawing} />;
}

function Arrow({ points, isShot }: { points: readonly Point[]; isShot: boolean }): ReactNode {
  const [from, to] = points.slice(-2);
  if (!from || !to) return null;
  const degrees = (-180 * angleTo(from, to)) / Math.PI;
  // A pass ends at the edge of its receiver.
  const tip = isShot ? 22 : -FIGURE;
  return (
    <g className="play-stroke" data-shot={isShot}>
      <polyline points={through(points)} />
      <path transform={`translate(${to.x} ${-to.y}) rotate(${degrees})`} d={`M${tip} 0l-52 22v-44z`} />
    </g>
  );
}
