import type { CombinationName } from '../../../core/combinations/book.ts';
import type { Player, Team } from '../../../core/teams/team.ts';
import type { Subject } from '../../art/sitters.ts';

export interface CardSubject {
  player: Pick<Player, 'id' | 'name' | 'number' | 'position'>;
  team: Team;
}

export function subjectOf({ player, team }: CardSubject): Subject {
  return { player, kit: team.kit, goalie: player.position === 'G' };
}

export interface PlayerCard extends CardSubject {
  kind: 'player';
  /** What the numbers cover: a tournament's name, or a career. */
  caption: string;
  /** Up to six, as the screen shows them. */
  numbers: { label: string; value: string }[];
  awards?: string[];
  /** The combination that he has scored most with. */
  signature?: CombinationName | null;
}

/** Someone who plays at real tables. `team` is theirs as a member, and `role` stands under the name. */
export interface PersonCard extends Omit<PlayerCard, 'kind' | 'player'> {
  kind: 'person';
  role: string;
}

export interface Star extends CardSubject {
  /** The numbers that earned the place, in a few words. */
  line: string;
}

export interface AllStarsCard {
  kind: 'allStars';
  caption: string;
  /** In any order: each stands where his position puts him. */
  stars: Star[];
}

export type Card = PlayerCard | PersonCard | AllStarsCard;

/** In pixels: the upright shape that chats and phones show whole. */
export const CARD = { width: 1080, height: 1440, margin: 72 } as const;
