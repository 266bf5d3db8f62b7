// What a face is put together from. The head is 38 wide, with its eyes at y = -3 and its chin at y = 25.

import { circle, repeated } from '../paths.ts';

const SKULL = 'M-19-10C-19-36 19-36 19-10';
export const HEADS = [
  `${SKULL}V4C19 17 10 25 0 25S-19 17-19 4Z`,
  `${SKULL}V10Q19 15 15 19L10 23Q8 25 4 25H-4Q-8 25-10 23L-15 19Q-19 15-19 10Z`,
  `${SKULL}V4Q19 11 14 17L8 23.5Q6 26 0 26T-8 23.5L-14 17Q-19 11-19 4Z`,
  `${SKULL}V8Q19 25 0 25T-19 8Z`,
];

interface Haircut {
  front: string;
  /** What hangs behind the head, also under a helmet. */
  back?: string;
}

const FLOW = 'M-21-14Q-23 8-28 17Q-20 25-10 20H10Q20 25 28 17Q23 8 21-14Z';
const CROP = 'M-19.5-3V-12C-19.5-38 19.5-38 19.5-12V-3L16-8V-15Q16-19 11-19H-11Q-16-19-16-15V-8Z';
const SWEEP = 'M-20-2C-25-22-18-36-2-36C12-39 26-30 20-2L16.5-8L14-21Q2-12-15-16L-16.5-8Z';
const curls = repeated(9, (curl) =>
  circle(-18 * Math.cos((curl * Math.PI) / 8), -15 - 15 * Math.sin((curl * Math.PI) / 8), curl % 8 === 0 ? 4.5 : 7),
);

export const HAIRCUTS: readonly Haircut[] = [
  { front: CROP },
  { front: SWEEP },
  { front: SWEEP, back: FLOW },
  { front: CROP + curls },
  { front: 'M-19.5-3V-18Q-21-33-6-36L17-40Q19-34 16-30Q22-25 19.5-3L16-9V-19Q0-23-16-18V-9Z' },
  {
    front:
      'M-19.5-3L-22-24L-17-24L-17-34L-10-31L-6-39L0-33L7-39L10-31L18-34L17-25L22-24L19.5-3L16-9L14-19L0-17L-14-19L-16-9Z',
  },
  { front: 'M-21 3C-27-26-14-37 0-34C14-37 27-26 21 3Q16-6 14-14Q5-15 0-23Q-5-15-14-14Q-16-6-21 3Z', back: FLOW },
  { front: 'M-20-2C-28-44 28-44 20-2L16-13L10-15L8-13L1-16L-2-13L-9-16L-16-13Z' },
  { front: 'M-19.5-3V-28Q-19.5-35-12-35H12Q19.5-35 19.5-28V-3L16-8V-20H-16V-8Z' },
  { front: 'M-19.5-3V-12C-19.5-38 19.5-38 19.5-12V-3L16-9Q17-22 10-24Q5-19 0-19T-10-24Q-17-22-16-9Z' },
  { front: CROP + circle(0, -35, 6.5) },
  { front: 'M-19.5-3V-12Q-19-18-16.5-21L-16-8ZM19.5-3V-12Q19-18 16.5-21L16-8Z' },
];

const MOUSTACHE = 'M0 8.5Q7 6.5 10.5 13Q5 12.5 0 11.5Q-5 12.5-10.5 13Q-7 6.5 0 8.5Z';
const SHORT_BEARD = 'M-19.4-3L-16.5-3Q-16 8-10 9.5Q0 5.5 10 9.5Q16 8 16.5-3H19.4V10Q19 26.5 0 27T-19.4 10Z';

/** An outline and how dense it is. Most are clean-shaven. */
export const BEARDS: readonly (readonly [string, number] | null)[] = [
  null,
  null,
  null,
  null,
  null,
  [SHORT_BEARD, 0.25],
  [SHORT_BEARD, 0.25],
  [SHORT_BEARD, 1],
  ['M-19.5-3H-16.5Q-16 8-10 9.5Q0 5.5 10 9.5Q16 8 16.5-3H19.5Q24 26 0 34Q-24 26-19.5-3Z', 1],
  [MOUSTACHE, 1],
  ['M-10 12Q-9 7.5 0 8Q9 7.5 10 12V20Q7 27.5 0 27.5T-10 20Z', 1],
];

/** The right one: the left is its mirror image. */
export const BROWS = ['M4.5-9L12.5-9.5', 'M4.5-9.2L12.5-10.2', 'M4.5-9.5Q9-12 13-9', 'M4.5-10L9.5-10.5L13-8.5'];

/** What a face may carry besides: freckles, a chin's dimple, laughter lines, a stitched cheek. */
export const BLEMISHES = [
  '',
  '',
  '',
  'M-13 3h.1M-10 5h.1M-8 2.5h.1M13 3h.1M10 5h.1M8 2.5h.1',
  'M-2 22Q0 21 2 22',
  'M-8 8Q-11 11-10.5 14M8 8Q11 11 10.5 14',
  'M10 2L15 6M10.5 5L12.5 2.5M12.5 6.5L14.5 4',
  'M-11 1.5Q-8.5 2.8-6 1.5M11 1.5Q8.5 2.8 6 1.5',
];

export const HELMET_STRIPES = [
  'M-3-40h6v30h-6Z',
  'M-5-40h3v30h-3ZM2-40h3v30h-3Z',
  'M-30-20h60v3h-60Z',
  'M-9-40H9L0-18Z',
];

export const NOSES = ['M0-3L4 6H-2Z', 'M-3.5 4Q0 2 3.5 4Q4 7.5 0 7.5T-3.5 4Z', 'M.5-4L4.5 5Q1 8.5-3 5.5L.5 4.5Z'];

interface Mouth {
  path: string;
  /** An open mouth shows teeth; a closed one is a line. */
  teeth?: string;
}

const GRIN = 'M-7.5 12.5H7.5Q6.5 19.5 0 19.5T-7.5 12.5Z';
export const MOUTHS: readonly Mouth[] = [
  { path: 'M-6 13.5Q0 18.5 6 13.5' },
  { path: 'M-4.5 15Q2 17 6.5 12.8' },
  { path: 'M-5 14.5Q0 16.5 5 14.5' },
  { path: GRIN, teeth: 'M-6.5 13H6.5L5.5 16H-5.5Z' },
  { path: 'M-7 13Q0 14 7 12.5Q5.5 18 0 18T-7 13Z', teeth: 'M-6 13.5Q0 14.5 6 13.2Q4.5 17 0 17T-6 13.5Z' },
  { path: 'M-7 12.5Q0 19.5 7 12.5' },
  { path: 'M-4 14Q0 17.5 4 14' },
  { path: 'M-6.5 12.8Q-2 17 4.5 15' },
  { path: 'M-6 13H6Q5 18.5 0 18.5T-6 13Z', teeth: 'M-5 13.4H5L4.4 15.6H-4.4Z' },
  // The gap that every dressing room has.
  { path: GRIN, teeth: 'M-6.5 13H.5V16H-5.5ZM3.2 13H6.5L5.5 16H3.2Z' },
];
