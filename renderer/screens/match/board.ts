import type { Call } from '../../../core/match/events.ts';
import type { GoalPlay } from '../../../core/match/record.ts';
import type { BySide, Side } from '../../../core/match/sides.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import { matchKits } from '../../../core/teams/kit-choice.ts';
import type { MatchSheet, Squad } from '../../../core/teams/sheet.ts';
import type { Player } from '../../../core/teams/team.ts';

export type Moment = 'faceOff' | 'live' | 'goal' | 'replay' | 'skipping' | 'end';

export interface ShownGoal {
  side: Side;
  seconds: number;
  /** Null when the team alone is credited. */
  scorer: Player | null;
  isGoalie: boolean;
  assists: Player[];
  ownGoal: boolean;
  oneTimer: boolean;
  combination: GoalPlay['combination'];
}

/** All that React is told of a match. It changes about once a second. */
export interface Board {
  moment: Moment;
  score: BySide<number>;
  /** Whole seconds: those left, or in overtime those played. */
  clock: number;
  overtime: boolean;
  goal: ShownGoal | null;
  call: Call | null;
}

export function shownGoal(
  { side, seconds, slot, assists, ownGoal, oneTimer, combination }: GoalPlay,
  { lineUp }: Squad,
): ShownGoal {
  return {
    side,
    seconds,
    scorer: slot && lineUp[slot],
    isGoalie: slot === 'G',
    assists: assists.map((passer) => lineUp[passer]),
    ownGoal,
    oneTimer,
    combination,
  };
}

export function kitsOf({ home, away }: MatchSheet): BySide<Kit> {
  return matchKits({ home: home.team.kit, away: away.team.kit });
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
