import './chart.css';
import type { ReactNode } from 'react';
import type { Point } from '../../../core/match/geometry.ts';

const WIDTH = 560;
const HEIGHT = 290;
const PLOT = { left: 40, right: WIDTH - 18, top: 16, bottom: HEIGHT - 26 };
const GRID_LINES = 5;

interface ChartProps {
  label: string;
  /** The x axis runs from 0 to this. */
  length: number;
  least: number;
  most: number;
  marks: readonly { x: number; text: string }[];
  /** Draws the data, given where a value lies in the picture. */
  children: (place: (value: Point) => Point) => ReactNode;
}

/** Axes and a grid at round numbers. */
export function Chart({ label, length, least, most, marks, children }: ChartProps): ReactNode {
  const step = roundStep((most - least) / GRID_LINES);
  const floor = Math.floor(least / step) * step;
  const lines = Math.max(1, Math.ceil((most - floor) / step));
  const place = ({ x, y }: Point): Point => ({
    x: PLOT.left + ((PLOT.right - PLOT.left) * x) / (length || 1),
    y: PLOT.bottom - ((PLOT.bottom - PLOT.top) * (y - floor)) / (lines * step),
  });
  return (
    <svg className="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {Array.from({ length: lines + 1 }, (_, line) => floor + line * step).map((value) => (
        <g key={value} transform={`translate(0 ${place({ x: 0, y: value }).y})`}>
          <line className="chart-grid" x1={PLOT.left} x2={PLOT.right} />
          <text x={PLOT.left - 8} y={4} textAnchor="end">
            {value}
          </text>
        </g>
      ))}
      {marks.map(({ x, text }) => (
        <text
          key={x}
          x={place({ x, y: 0 }).x}
          y={HEIGHT - 6}
          textAnchor={x === 0 ? 'start' : x === length ? 'end' : 'middle'}
        >
          {text}
        </text>
      ))}
      {children(place)}
    </svg>
  );
}

/** The least whole number of 1, 2, 5, 10, 20… that is no less than `wanted`. */
function roundStep(wanted: number): number {
  const decade = 10 ** Math.floor(Math.log10(Math.max(1, wanted)));
  return decade * ([1, 2, 5].find((multiple) => multiple * decade >= wanted) ?? 10);
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}
