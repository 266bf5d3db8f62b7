import type { Position } from '../teams/team.ts';

/** Who has the better claim to the middle. */
const CENTRES: readonly Position[] = ['C', 'F', 'LW', 'RW'];
const LEFT_TO_RIGHT: readonly Position[] = ['LW', 'C', 'F', 'RW'];

export interface Lines<Star> {
  goal: Star[];
  defence: Star[];
  /** From left to right, with the centre in the middle. */
  attack: Star[];
}

export function linesOf<Star>(stars: readonly Star[], positionOf: (star: Star) => Position): Lines<Star> {
  const ordered = (players: readonly Star[], order: readonly Position[]): Star[] =>
    order.flatMap((position) => players.filter((star) => positionOf(star) === position));
  const forwards = ordered(stars, CENTRES);
  const wings = ordered(forwards.slice(1), LEFT_TO_RIGHT);
  return {
    goal: ordered(stars, ['G']),
    defence: ordered(stars, ['D']),
    attack: wings.toSpliced(Math.floor(wings.length / 2), 0, ...forwards.slice(0, 1)),
  };
}
