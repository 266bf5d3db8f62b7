// One unit is about 0.6 mm of a real table. The origin is centre ice, home attacks +x, and +y is home's left.

export interface Point {
  x: number;
  y: number;
}

export const ICE_LENGTH = 1420;
export const ICE_WIDTH = 768;
export const CORNER_RADIUS = 186;
export const GOAL_LINE_X = 482;
export const BLUE_LINE_X = 161;

/** The clear width between the posts. */
export const GOAL_WIDTH = 150;
export const GOAL_DEPTH = 80;
export const POST_RADIUS = 5;

export const PUCK_RADIUS = 21;
export const BODY_RADIUS = 25;
export const BLADE_RADIUS = 5;
/** From a figure's axis to the centre of its blade. */
export const BLADE_REACH = 55;
