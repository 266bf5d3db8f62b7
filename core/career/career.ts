import { z } from 'zod';
import { MAX_MINUTES, MIN_MINUTES } from '../match/setup.ts';
import { type BySlot, bySlot } from '../match/sides.ts';
import type { Squad } from '../teams/sheet.ts';
import { idSchema, nameSchema, type Player, type Team, teamSchema } from '../teams/team.ts';
import { LANGUAGES, type Language } from '../text/translate.ts';
import type { Standing } from '../tournament/standings.ts';
import { tiredRatings } from './fatigue.ts';
import type { Division, Fate } from './league.ts';
import { PROSPECT_KINDS, type Prospect } from './prospects.ts';
import type { Season } from './season.ts';

export const foundingSchema = z.object({
  club: teamSchema.pick({ crest: true, kit: true }).extend({ name: nameSchema }),
  person: nameSchema,
  minutes: z.int().min(MIN_MINUTES).max(MAX_MINUTES),
  seed: z.int32(),
  language: z.enum(LANGUAGES),
});
export type Founding = z.infer<typeof foundingSchema>;

export const signingSchema = z.object({ prospect: z.enum(PROSPECT_KINDS), replacesId: idSchema });
export type Signing = z.infer<typeof signingSchema>;

export interface Career {
  id: number;
  seed: number;
  language: Language;
  playedAt: string;
  /** The number of the latest. */
  season: number;
}

/** What a career adds to a player of the club. */
export interface Condition {
  energy: number;
  potential: number;
  /** Overall rating points gained this season. */
  growth: number;
}

/** One of the club's nine, with the ratings that he has when fresh. */
export type Member = Player & Condition;

export interface ClubSquad {
  lineUp: BySlot<Member>;
  bench: Member[];
}

export function clubSquadOf<From extends Player>(
  { lineUp, bench }: { lineUp: BySlot<From>; bench: From[] },
  memberOf: (player: From) => Member,
): ClubSquad {
  return { lineUp: bySlot((slot) => memberOf(lineUp[slot])), bench: bench.map(memberOf) };
}

/** The nine with the ratings that they would play with now. */
export function squadToday(squad: ClubSquad): ClubSquad {
  return clubSquadOf(squad, (member) => ({ ...member, ratings: tiredRatings(member.ratings, member.energy) }));
}

export interface CareerView {
  id: number;
  season: Season;
  squad: ClubSquad;
  /** Those whom the club meets next. */
  rivals: Squad | null;
  /** None until the season is over. */
  prospects: Prospect[];
}

/** One line of the club's history. */
export interface SeasonRecord {
  season: number;
  division: Division;
  row: Standing;
  fate: Fate;
  champion: Team;
}

export interface CareerSummary extends Pick<Career, 'id' | 'season' | 'playedAt'> {
  division: Division;
  row: Standing;
  titles: number;
}
