import type { ReactNode } from 'react';

/** Strokes on a grid of 24. */
const STROKES = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  plus: 'M12 5v14M5 12h14',
  home: 'M4 11l8-7 8 7M6 10v10h12V10',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  fastForward: 'M4 6l8 6-8 6zM13 6l8 6-8 6z',
  watch: 'M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  search: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20',
  export: 'M12 15V4M8 8l4-4 4 4M5 14v6h14v-6',
  import: 'M12 4v11M8 11l4 4 4-4M5 14v6h14v-6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  screen: 'M3 5h18v11H3zM8 20h8M12 16v4',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  settings: 'M4 7h8M16 7h4M4 17h4M12 17h8M14 4v6M10 14v6',
  person: 'M12 4a4 4 0 100 8 4 4 0 000-8M4 20q1-5 8-5t8 5',
  computer: 'M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4',
  keyboard: 'M3 7h18v11H3zM7 11h.1M12 11h.1M17 11h.1M8 15h8',
  gamepad: 'M7 7h10q4 0 5 10-2 3-6-2H8q-4 5-6 2Q3 7 7 7zM8 9.5v3M6.5 11h3M16 11h.1',
  trophy: 'M7 4h10v6a5 5 0 01-10 0zM7 6H4q0 5 3 5M17 6h3q0 5-3 5M12 15v5M8 20h8',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z',
  chart: 'M5 20V11M12 20V4M19 20v-6',
  ladder: 'M3 20h5v-5h5v-5h5V5h3',
  jersey: 'M9 4L3 8l2 4 2-1v9h10v-9l2 1 2-4-6-4q-3 3-6 0z',
  stick: 'M19 3l-8 14H4v3h8.5L21 5M17 19h3',
  lock: 'M6 11h12v9H6zM8 11V8a4 4 0 018 0v3',
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  shuffle: 'M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3',
  grip: 'M9 6h.1M15 6h.1M9 12h.1M15 12h.1M9 18h.1M15 18h.1',
  more: 'M5 12h.1M12 12h.1M19 12h.1',
  archive: 'M3 5h18v4H3zM5 9v11h14V9M10 13h4',
  info: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5M12 8h.1',
  sound: 'M4 9h4l5-4v14l-5-4H4zM17 8q3 4 0 8',
  muted: 'M4 9h4l5-4v14l-5-4H4zM17 10l4 4M21 10l-4 4',
} as const;
export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
