import { z } from 'zod';
import { memberFieldsSchema, type Person, personSchema, type RatedMember } from '../hall/members.ts';
import type { PeopleStars } from '../hall/stars.ts';
import type { SeasonView } from '../season/ranking.ts';
import { MAX_SEASON_TOURNAMENTS, type Season, seasonRulesSchema } from '../season/season.ts';
import { idSchema, nameSchema } from '../teams/team.ts';
import { type Plan, planSchema } from '../tournament/plan/plan.ts';
import { MAX_ENTRANTS, rulesSchema } from '../tournament/rules.ts';
import { takes } from './call.ts';
import type { Outdated } from './desk.ts';
import { tablesSchema } from './hall.ts';

const tournament = z.object({ tournamentId: idSchema });
const season = z.object({ seasonId: idSchema });
const people = z.array(personSchema).max(MAX_ENTRANTS);

export const SEEDINGS = ['elo', 'ranking', 'season'] as const;
export type Seeding = (typeof SEEDINGS)[number];

export interface LastEvening {
  name: string;
  plan: Plan;
  tables: number | null;
  /** In seeding order. */
  people: { teamId: number }[];
}

export const clubCalls = {
  members: takes(z.void()).gives<RatedMember[]>(),
  addMember: takes(memberFieldsSchema).gives<void>(),
  editMember: takes(memberFieldsSchema.extend({ teamId: idSchema })).gives<void>(),
  mergeMembers: takes(z.object({ teamId: idSchema, intoTeamId: idSchema })).gives<void>(),
  deleteMember: takes(z.object({ teamId: idSchema })).gives<void>(),

  /** The same people, best first. Without `seasonId`, the season is the newest. */
  seedPeople: takes(z.object({ people, by: z.enum(SEEDINGS), seasonId: idSchema.optional() })).gives<Person[]>(),
  lastEvening: takes(z.void()).gives<LastEvening | null>(),
  /** A tournament at real tables. */
  createEvening: takes(
    z.object({
      name: nameSchema,
      people,
      plan: planSchema.optional(),
      rules: rulesSchema.partial().optional(),
      tables: tablesSchema.optional(),
    }),
  ).gives<number>(),
  joinEvening: takes(tournament.extend({ person: personSchema, agreed: z.boolean() })).gives<Outdated>(),
  /** Says that a tournament's entrants were people at real tables. */
  makePeople: takes(tournament).gives<void>(),
  peopleStars: takes(tournament).gives<PeopleStars>(),

  /** Newest first. */
  seasons: takes(z.void()).gives<Season[]>(),
  season: takes(season).gives<SeasonView>(),
  /** Without `id` it is a new one. */
  saveSeason: takes(
    seasonRulesSchema.extend({ id: idSchema.optional(), tournamentIds: z.array(idSchema).max(MAX_SEASON_TOURNAMENTS) }),
  ).gives<number>(),
  deleteSeason: takes(season).gives<void>(),
};
