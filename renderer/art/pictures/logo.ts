import { box, circle } from '../paths.ts';
import { type Part, type Picture, placed } from '../picture.ts';
import { COLOURS, darker } from '../theme.ts';

const STICK = 'M-43 22L-24-29Q-19-43-4-43H37Q44-43 42-36L40-30Q38.5-26 33-26L-5-29Q-12-29.5-14.5-23L-32 22Z';
const TAPE = 'M9-44h3.5l-7 19h-3.5ZM17-44h3.5l-7 19h-3.5ZM25-44h3.5l-7 19h-3.5Z';

/** Two sticks at a face-off. */
export function markPicture(): Picture {
  const stick = (fill: string): Part[] => [
    { path: STICK, fill },
    { clip: STICK, parts: [{ path: TAPE, fill: darker(fill, 0.5) }] },
  ];
  const parts = [
    ...stick(COLOURS.iceBlue),
    placed({ turn: Math.PI }, stick(COLOURS.red)),
    { path: 'M-17-5V5A17 8.5 0 0 0 17 5V-5Z', fill: COLOURS.muted },
    { path: 'M-17-5A17 8.5 0 0 0 17-5A17 8.5 0 0 0-17-5Z', fill: COLOURS.white },
  ];
  return { width: 100, height: 100, parts };
}

export function logoPicture(): Picture {
  const word = { text: 'SHAIBU', x: 52, y: 0, size: 84, fill: COLOURS.white, italic: true };
  return { width: 412, height: 100, parts: [placed({ x: -160 }, markPicture().parts), word] };
}

export function iconPicture(): Picture {
  const tile = box(-46, -46, 92, 92, 21);
  const parts = [
    { path: tile, fill: COLOURS.night },
    {
      clip: tile,
      parts: [
        { path: 'M-50-50H18L-18 50H-50Z', fill: COLOURS.panel },
        { path: circle(0, 0, 39), stroke: COLOURS.line, width: 1.5 },
      ],
    },
    { path: tile, stroke: COLOURS.line, width: 1.2 },
    placed({ scale: 0.72 }, markPicture().parts),
  ];
  return { width: 100, height: 100, parts };
}
