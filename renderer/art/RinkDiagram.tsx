import { type CSSProperties, createContext, type ReactElement, type ReactNode, useContext } from 'react';
import { ICE_LENGTH, ICE_WIDTH, type Point } from '../../core/match/geometry.ts';
import type { Side } from '../../core/match/sides.ts';
import { Parts } from './PictureView.tsx';
import { placed } from './picture.ts';
import { diagramParts } from './pictures/table.ts';
import { RINK } from './theme.ts';

const HALF_LENGTH = ICE_LENGTH / 2 + RINK.boardsWidth + 2;
const HALF_WIDTH = ICE_WIDTH / 2 + RINK.boardsWidth + 2;

/** The stretch of the table that is shown, along x. */
const STRETCHES = {
  whole: { from: -HALF_LENGTH, to: HALF_LENGTH },
  attack: { from: -RINK.boardsWidth, to: HALF_LENGTH },
  defence: { from: -HALF_LENGTH, to: RINK.boardsWidth },
};

interface RinkDiagramProps {
  /** `attack` is the half that home attacks. */
  part?: keyof typeof STRETCHES;
  /** Whose slots to draw. */
  slots?: readonly Side[];
  /** Home attacks up the screen instead of to the right. */
  upright?: boolean;
  label?: string;
  className?: string;
  /** SVG in the table's units, with y downwards. */
  drawing?: ReactNode;
  /** `OnRink` elements. */
  children?: ReactNode;
}

const PlaceContext = createContext<(point: Point) => CSSProperties>(() => ({}));

/** The table, as wide as its container. */
export function RinkDiagram({
  part = 'whole',
  slots = [],
  upright = false,
  label,
  className,
  drawing,
  children,
}: RinkDiagramProps): ReactElement {
  const { from, to } = STRETCHES[part];
  const [left, top, width, height] = upright
    ? [-HALF_WIDTH, -to, 2 * HALF_WIDTH, to - from]
    : [from, -HALF_WIDTH, to - from, 2 * HALF_WIDTH];
  const place = ({ x, y }: Point): CSSProperties => ({
    left: `${(100 * ((upright ? -y : x) - left)) / width}%`,
    top: `${(100 * ((upright ? -x : -y) - top)) / height}%`,
  });
  return (
    <div className={className} style={{ position: 'relative', aspectRatio: `${width} / ${height}` }}>
      <svg
        viewBox={`${left} ${top} ${width} ${height}`}
        style={{ display: 'block', width: '100%' }}
        role="img"
        aria-label={label}
        aria-hidden={label === undefined}
      >
        <Parts parts={[placed({ turn: upright ? -Math.PI / 2 : 0 }, diagramParts(slots))]} />
        {drawing}
      </svg>
      <PlaceContext value={place}>{children}</PlaceContext>
    </div>
  );
}

/** Centres any HTML on a point of the table, inside a `RinkDiagram`. */
export function OnRink({ x, y, children }: Point & { children: ReactNode }): ReactElement {
  const place = useContext(PlaceContext);
  return (
    <div
      style={{
        position: 'absolute',
        display: 'flex',
        width: 'max-content',
        translate: '-50% -50%',
        ...place({ x, y }),
      }}
    >
      {children}
    </div>
  );
}
