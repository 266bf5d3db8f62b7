import type { Side } from '../match/sides.ts';
import type { Position } from '../teams/team.ts';
import type { Counts, Role } from './statistics.ts';

/** One player's line of a box score. */
export interface Line extends Counts {
  playerId: number;
  name: string;
  number: number | null;
  /** Where he played that day, which may not be where the roster lists him. */
  position: Position;
  role: Role;
  side: Side;
}
