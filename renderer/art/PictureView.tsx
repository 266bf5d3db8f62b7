import { createElement, type ReactElement, useId } from 'react';
import {
  BASELINE_DROP,
  fontOf,
  type Group,
  LETTER_OUTLINE,
  type Lettering,
  type Part,
  type Picture,
} from './picture.ts';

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
    >
      <Parts parts={parts} />
    </svg>
  );
}

/** A picture's parts as SVG elements. */
export function Parts({ parts }: { parts: readonly Part[] }): ReactElement {
  const id = useId();
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      {groupElement({ parts }, id)}
    </g>
  );
}

function partElement(part: Part, id: string): ReactElement {
  if ('parts' in part) return groupElement(part, id);
  if ('text' in part) return letteringElement(part);
  if ('photo' in part)
    return <image href={part.photo.src} x={-part.size / 2} y={-part.size / 2} width={part.size} height={part.size} />;
  return (
    <path
      d={part.path}
      fill={part.fill ?? 'none'}
      stroke={part.stroke}
      strokeWidth={part.width}
      opacity={part.opacity}
    />
  );
}

function groupElement({ parts, matrix, clip }: Group, id: string): ReactElement {
  return createElement(
    'g',
    { transform: matrix && `matrix(${matrix.join(' ')})`, clipPath: clip && `url(#${id})` },
    clip && (
      <clipPath id={id}>
        <path d={clip} />
      </clipPath>
    ),
    ...parts.map((part, index) => partElement(part, `${id}-${index}`)),
  );
}

function letteringElement({ text, x, y, size, fill, outline, italic = false }: Lettering): ReactElement {
  return (
    <text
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
