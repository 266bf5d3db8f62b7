import { circle, ellipse, star } from '../paths.ts';
import { type Part, paired, placed } from '../picture.ts';

/** A device for a crest or an emblem, from -20 to 20 each way, in `ink` on `ground`. */
type Charge = (ink: string, ground: string) => Part[];

export const crossedSticks: Charge = (ink) => [
  paired({ path: 'M-15-20L-11.5-21.5L9 9Q10.5 11 13 11H22V17H11Q7.5 17 5.5 13.5Z', fill: ink }),
  { path: ellipse(0, 19, 4.5, 2.6), fill: ink },
];

const snowflake: Charge = (ink) =>
  [0, 1, 2, 3, 4, 5].map((arm) =>
    placed({ turn: (arm * Math.PI) / 3 }, [{ path: 'M0 0V-19M-5.5-16L0-10.5L5.5-16', stroke: ink, width: 3 }]),
  );

const wolf: Charge = (ink, ground) => [
  { path: 'M-16-21L-6-11H6L16-21L17-5L21 3L9 11L4 21H-4L-9 11L-21 3L-17-5Z', fill: ink },
  paired({ path: 'M3.5 3L12-3.5L10 2.5ZM13.5-14.5L10-10L14-7.5Z', fill: ground }),
  { path: 'M-3.5 13H3.5L0 17.5Z', fill: ground },
];

const bear: Charge = (ink, ground) => [
  { path: `M-9-15H9L18-5L20 7L8 20H-8L-20 7L-18-5Z${circle(-14, -13, 6.5)}${circle(14, -13, 6.5)}`, fill: ink },
  paired({ path: `M4 0L12-4L10.5 1Z${circle(14.5, -13.5, 2.6)}`, fill: ground }),
  { path: 'M-4.5 6H4.5L0 11ZM0 11V14M-4 15.5L0 14L4 15.5', fill: ground, stroke: ground, width: 1.6 },
];

const wings: Charge = (ink) => [
  paired({ path: 'M3-3L24-17L21-8L10-1.5L20-4L17 3L9 5L15 6.5L11 11H3Z', fill: ink }),
  { path: 'M-4-14H4L9-10L4-8.5V11L7 19L0 16L-7 19L-4 11Z', fill: ink },
];

const solid =
  (path: string): Charge =>
  (ink) => [{ path, fill: ink }];

export const CHARGES: readonly Charge[] = [
  crossedSticks,
  snowflake,
  wolf,
  bear,
  wings,
  solid(star(0, 1.5, 22)),
  solid(star(0, 0, 22, 4, 0.3) + star(0, 0, 14, 8, 0.45)),
  solid('M0-21H13L5-6H15L-8 22L-2 3H-13Z'),
  solid('M-20-11L-10-1L0-18L10-1L20-11L16 10H-16ZM-16 13H16V18H-16Z'),
  solid('M0-22L10-8H5L15 4H8L19 16H3V21H-3V16H-19L-8 4H-15L-5-8H-10Z'),
  (ink, ground) => [
    { path: 'M-23 16L-4-18L6-1L11-8L23 16Z', fill: ink },
    { path: 'M-12 0L-7 3L-3-2L2 4L6-1L12 9', stroke: ground, width: 2 },
  ],
  (ink) => [
    {
      path: `${circle(0, -16, 3.5)}M0-12V19M-8-6H8M-17 5Q-14 19 0 19T17 5M-19 10L-17 5L-12 8M19 10L17 5L12 8`,
      stroke: ink,
      width: 3.6,
    },
  ],
];
