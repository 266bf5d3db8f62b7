import type { ReactElement } from 'react';
import {
  BASELINE_DROP,
  fontOf,
  type Group,
  LETTER_OUTLINE,
  type Lettering,
  type Part,
  type Picture,
} from './picture.ts';

const ROUND_ENDS = { strokeLinecap: 'round', strokeLinejoin: 'round' } as const;

export interface PictureProps {
  /** The height, in rem. */
  size?: number;
  /** What a screen reader says. Without it the picture is decoration. */
  label?: string;
  className?: string;
}

export function PictureView({
  picture,
  size = 2,
  label,
  className,
}: PictureProps & { picture: Picture }): ReactElement {
  const { width, height, parts } = picture;
  return (
    <svg
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      className={className}
      style={{ width: `${(size * width) / height}rem`, height: `${size}rem`, flex: 'none', verticalAlign: 'middle' }}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
      {...ROUND_ENDS}
    >
      {parts.map(partElement)}
    </svg>
  );
}

/** A picture's parts as SVG elements. */
export function Parts({ parts }: { parts: readonly Part[] }): ReactElement {
  return <g {...ROUND_ENDS}>{parts.map(partElement)}</g>;
}

function partElement(part: Part, key: number): ReactElement {
  if ('parts' in part) return groupElement(part, key);
  if ('text' in part) return letteringElement(part, key);
  if ('photo' in part) {
    const { photo, size } = part;
    return <image key={key} href={photo.src} x={-size / 2} y={-size / 2} width={size} height={size} />;
  }
  const { path, fill, stroke, width, opacity } = part;
  // With `opacity` itself, each such shape would be painted as a layer.
  return (
    <path
      key={key}
      d={path}
      fill={fill ?? 'none'}
      fillOpacity={fill ? opacity : undefined}
      stroke={stroke}
      strokeWidth={width}
      strokeOpacity={stroke ? opacity : undefined}
    />
  );
}

function groupElement({ parts, matrix, clip }: Group, key: number): ReactElement {
  return (
    <g key={key} transform={matrix && `matrix(${matrix.join(' ')})`} clipPath={clip && `path("${clip}") view-box`}>
      {parts.map(partElement)}
    </g>
  );
}

function letteringElement({ text, x, y, size, fill, outline, italic = false }: Lettering, key: number): ReactElement {
  return (
    <text
      key={key}
      x={x}
      y={y + size * BASELINE_DROP}
      fill={fill}
      stroke={outline}
      strokeWidth={size * LETTER_OUTLINE}
      paintOrder="stroke"
      textAnchor="middle"
      style={{ font: fontOf(size, italic), letterSpacing: 0, textShadow: 'none', userSelect: 'none' }}
    >
      {text}
    </text>
  );
}
