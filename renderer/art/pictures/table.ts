// The table as seen in landscape, in table units: home attacks to the right, and +y is up the picture.

import {
  BLUE_LINE_X,
  CORNER_RADIUS,
  GOAL_DEPTH,
  GOAL_LINE_X,
  GOAL_WIDTH,
  ICE_LENGTH,
  ICE_WIDTH,
  POST_RADIUS,
} from '../../../core/match/geometry.ts';
import { type Side, SLOTS } from '../../../core/match/sides.ts';
import { slotPath } from '../../../core/match/slots.ts';
import { mix } from '../../../core/teams/colour.ts';
import { box, circle, line, repeated } from '../paths.ts';
import { type Part, paired, placed, stretched } from '../picture.ts';
import { COLOURS, darker, FIGURE, lighter, RINK } from '../theme.ts';

export const CENTRE_CIRCLE_RADIUS = 118;
const END_CIRCLE = { x: 352, y: 196, radius: 96 };
const CREASE_RADIUS = 98;
const POST_Y = GOAL_WIDTH / 2 + POST_RADIUS;
const NET_MESH = 11;

/** The edge of the ice, or a line that far outside it. */
export function iceOutline(outset = 0): string {
  const [length, width] = [ICE_LENGTH + 2 * outset, ICE_WIDTH + 2 * outset];
  return box(-length / 2, -width / 2, length, width, CORNER_RADIUS + outset);
}

export function diagramParts(sidesWithSlots: readonly Side[]): Part[] {
  return [
    { path: iceOutline(), fill: mix(RINK.ice, RINK.iceEdge, 0.45) },
    markings(),
    lighting(),
    ...sidesWithSlots.map(slots),
    goals(),
    boards(),
  ];
}

export function markings(): Part {
  const across = (x: number, width: number): string => box(x - width / 2, -ICE_WIDTH / 2, width, ICE_WIDTH);
  const crease = `M${GOAL_LINE_X} ${-CREASE_RADIUS}a${CREASE_RADIUS} ${CREASE_RADIUS} 0 0 0 0 ${2 * CREASE_RADIUS}`;
  const outsideCircle = ICE_WIDTH / 2 - CENTRE_CIRCLE_RADIUS;
  const centreLine = [
    { path: box(-6, CENTRE_CIRCLE_RADIUS, 12, outsideCircle), fill: RINK.redLine, opacity: 0.8 },
    { path: repeated(9, (dash) => box(-2, CENTRE_CIRCLE_RADIUS + 12 + dash * 29, 4, 12)), fill: RINK.ice },
  ];
  return {
    clip: iceOutline(),
    parts: [
      paired(
        { path: crease, fill: RINK.crease, opacity: 0.7 },
        { path: crease, stroke: RINK.redLine, width: 3, opacity: 0.75 },
        { path: across(GOAL_LINE_X, 4), fill: RINK.redLine, opacity: 0.75 },
        { path: across(BLUE_LINE_X, 14), fill: RINK.blueLine, opacity: 0.8 },
        ...[-1, 1].flatMap((wing) => [
          placed({ x: END_CIRCLE.x, y: wing * END_CIRCLE.y }, faceOffCircle()),
          { path: circle(BLUE_LINE_X - 48, wing * END_CIRCLE.y, 8), fill: RINK.redLine, opacity: 0.55 },
        ]),
      ),
      ...centreLine,
      stretched(1, -1, centreLine),
      { path: circle(0, 0, CENTRE_CIRCLE_RADIUS), stroke: RINK.blueLine, width: 4, opacity: 0.8 },
    ],
  };
}

function faceOffCircle(): Part[] {
  const ink = { stroke: RINK.redLine, width: 3, opacity: 0.5 };
  const quarter = paired({ path: `M44 9H22V24M18 ${END_CIRCLE.radius}v12`, ...ink });
  return [
    { path: circle(0, 0, END_CIRCLE.radius), ...ink },
    { path: circle(0, 0, 10), fill: RINK.redLine, opacity: 0.55 },
    quarter,
    stretched(1, -1, [quarter]),
  ];
}

export function slots(side: Side): Part {
  const path = SLOTS.map((slot) => line(slotPath(side, slot))).join('');
  return stretched(1, -1, [
    { path, stroke: COLOURS.white, width: RINK.slotWidth + 4, opacity: 0.85 },
    { path, stroke: lighter(RINK.slot, 0.45), width: RINK.slotWidth },
    { path, stroke: RINK.slot, width: RINK.slotWidth * 0.42 },
  ]);
}

export function goals(): Part {
  const bend = 22;
  const cage = `M0 ${-POST_Y}H${GOAL_DEPTH - bend}q${bend} 0 ${bend} ${bend}V${POST_Y - bend}q0 ${bend} ${-bend} ${bend}H0`;
  const mesh = repeated(24, (strand) => {
    const y = strand * NET_MESH - POST_Y - GOAL_DEPTH;
    return `M0 ${y}l${GOAL_DEPTH} ${GOAL_DEPTH}M0 ${-y}l${GOAL_DEPTH} ${-GOAL_DEPTH}`;
  });
  const posts = circle(0, -POST_Y, POST_RADIUS + 1) + circle(0, POST_Y, POST_RADIUS + 1);
  return paired(
    placed({ x: GOAL_LINE_X }, [
      { path: cage, stroke: FIGURE.shadow, width: 17, opacity: 0.1 },
      { path: cage, fill: RINK.slot, opacity: 0.42 },
      { clip: `${cage}Z`, parts: [{ path: mesh, stroke: COLOURS.white, width: 1.8 }] },
      { path: cage, stroke: darker(RINK.redLine, 0.3), width: 2 * POST_RADIUS - 1 },
      { path: cage, stroke: RINK.redLine, width: POST_RADIUS },
      { path: `M0 ${-POST_Y}V${POST_Y}`, stroke: RINK.redLine, width: 5 },
      { path: posts, fill: RINK.redLine, stroke: darker(RINK.redLine, 0.4), width: 1.5 },
    ]),
  );
}

export function boards(): Part {
  const { boardsWidth: width } = RINK;
  return {
    parts: [
      { path: iceOutline(width / 2), stroke: RINK.boards, width },
      { path: iceOutline(6.5), stroke: RINK.ice, width: 6 },
      { path: iceOutline(2), stroke: RINK.kickPlate, width: 4 },
      { path: iceOutline(width), stroke: COLOURS.iceBlue, width: 2, opacity: 0.75 },
    ],
  };
}

/** From centre ice to the lamp on the boards behind each goal. */
export const LAMP_X = ICE_LENGTH / 2 + RINK.boardsWidth / 2 + 7;
export const LAMP_GLASS = { width: 16, height: 60, radius: 8 };

export function goalLamps(): Part {
  const { width, height, radius } = LAMP_GLASS;
  return paired(
    placed({ x: LAMP_X }, [
      {
        path: box(-width / 2 - 5, -height / 2 - 6, width + 10, height + 12, radius + 4),
        fill: COLOURS.night,
        stroke: COLOURS.muted,
        width: 2,
      },
      { path: box(-width / 2, -height / 2, width, height, radius), fill: darker(COLOURS.red, 0.45) },
      { path: `M-2 ${radius - height / 2}v${height / 3}`, stroke: COLOURS.white, width: 3, opacity: 0.35 },
    ]),
  );
}

export function lighting(): Part {
  return { clip: iceOutline(), parts: [...sheen(), ...boardsShadow()] };
}

/** The slanted reflections of the arena's lights. */
function sheen(): Part[] {
  const beams = [
    [-470, 150],
    [-296, 34],
    [250, 190],
    [464, 44],
  ] as const;
  return beams.map(([x, width]) => ({
    path: `M${x + 130} ${-ICE_WIDTH / 2}h${width}l-260 ${ICE_WIDTH}h${-width}Z`,
    fill: COLOURS.white,
    opacity: 0.17,
  }));
}

function boardsShadow(): Part[] {
  return [8, 16, 26, 38, 52].map((width) => ({ path: iceOutline(), stroke: FIGURE.shadow, width, opacity: 0.03 }));
}
