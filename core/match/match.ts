import { seedFrom } from '../random.ts';
import type { Controls } from './controls.ts';
import type { MatchEvent } from './events.ts';
import { Game } from './game.ts';
import type { MatchRecord } from './record.ts';
import type { Partner, SeatName } from './seats.ts';
import type { MatchSetup, Ratings } from './setup.ts';
import type { Side, Slot } from './sides.ts';
import type { AimLine } from './stroke.ts';
import type { Aim, MatchView } from './view.ts';

export interface Match {
  view: MatchView;
  /** One step of 2 ms. Doubles need the `partners`. */
  step(home: Controls, away: Controls, partners?: Partial<Record<Partner, Controls>>): readonly MatchEvent[];
  record(): MatchRecord;
  /** Only while the figures are lined up for a face-off. */
  substitute(side: Side, slot: Slot, playerId: number, ratings: Ratings | null): void;
  /** Where an Assisted pass or shot would go with these controls held. Null unless the seat's driven figure has the puck. */
  aim(seat: SeatName, controls: Controls): Aim | null;
  /** Standard's lines: the pass and the shot for a skater with the puck, or the one stroke that is being wound up. */
  aimLines(seat: SeatName): AimLine[];
}

export const EMPTY_RECORD: MatchRecord = { seconds: 0, overtime: false, plays: [] };

/** A match about to start, or to go on from `resumeFrom` with a face-off. */
export function createMatch(setup: MatchSetup, resumeFrom: MatchRecord = EMPTY_RECORD): Match {
  return matchOf(new Game(seedFrom(setup.seed, resumeFrom.seconds), setup, resumeFrom));
}

export function matchOf(game: Game): Match {
  const { referee, rink } = game;
  return {
    view: game.view,
    step: (home, away, partners) => game.step(home, away, partners),
    aim: (seat, controls) => game.aim(seat, controls),
    aimLines: (seat) => game.aimLines(seat),
    record: () => ({ seconds: referee.seconds, overtime: referee.overtime, plays: [...referee.plays] }),
    substitute(side, slot, playerId, ratings): void {
      if (referee.phase !== 'faceOff') throw new Error('A substitution has to wait for a face-off');
      rink.figure(side, slot).rate(ratings);
      referee.write({ kind: 'substitution', seconds: referee.seconds, side, slot, playerId });
    },
  };
}
