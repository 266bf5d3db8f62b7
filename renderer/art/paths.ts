import type { Point } from '../../core/match/geometry.ts';

export function ellipse(x: number, y: number, across: number, down: number): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0Z`;
}

export function circle(x: number, y: number, radius: number): string {
  return ellipse(x, y, radius, radius);
}

export function box(left: number, top: number, width: number, height: number, radius = 0): string {
  if (radius === 0) return `M${left} ${top}h${width}v${height}h${-width}Z`;
  const corner = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${left + radius} ${top}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}

export function line(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
}

/** A star with one tip straight up. `waist` is the share of the radius between its tips. */
export function star(x: number, y: number, radius: number, tips = 5, waist = 0.42): string {
  const corners = Array.from({ length: 2 * tips }, (_, index) => {
    const reach = index % 2 === 0 ? radius : radius * waist;
    const angle = (index * Math.PI) / tips;
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  });
  return `${line(corners)}Z`;
}

/** Several outlines as one path. */
export function repeated(count: number, outline: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => outline(index)).join('');
}
