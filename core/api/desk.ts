import { z } from 'zod';
import { type BySide, SIDES } from '../match/sides.ts';
import type { TypedGoal } from '../stats/typed-goals.ts';
import type { MatchSheet } from '../teams/sheet.ts';
import { idSchema, nameSchema, type Player } from '../teams/team.ts';
import type { Phrase } from '../text/translate.ts';
import type { Consequences } from '../tournament/consequences.ts';
import { entrySchema, playedBySchema } from '../tournament/entry.ts';
import type { PackedTournament } from '../tournament/packed.ts';
import { leagueFormatSchema } from '../tournament/plan/built-in.ts';
import { type Plan, planSchema } from '../tournament/plan/plan.ts';
import { enteredResultSchema } from '../tournament/result.ts';
import { MAX_ENTRANTS, rulesSchema } from '../tournament/rules.ts';
import { scopeSchema } from '../tournament/scope.ts';
import { SHELVES, type Shelf } from '../tournament/shelf.ts';
import { LEAVING_KINDS, MAX_TABLES, type PlayedFixture, VENUES } from '../tournament/tournament.ts';
import type { TournamentSummary } from '../tournament/view.ts';
import { takes } from './call.ts';
import { pageSchema } from './page.ts';

const tournament = z.object({ tournamentId: idSchema });
const teams = z.object({ home: idSchema, away: idSchema });
const game = z.object({ fixtureId: idSchema, teams });
const agreed = { agreed: z.boolean() };
const phase = tournament.extend({ phaseId: idSchema });
/** With null games the entrant comes back. `redraw` draws its phase again without it, if that has no result yet. */
const leaving = tournament.extend({
  teamId: idSchema,
  games: z.enum(LEAVING_KINDS).nullable(),
  redraw: z.boolean().optional(),
});

/** Empty when the change was made. Otherwise nothing changed, and these games would be set aside if `agreed`. */
export type Outdated = PlayedFixture[];

export type Simulation = { state: 'running'; done: number; total: number } | { state: 'failed'; cause: Phrase } | null;

/** A game's goals so far, and who can be credited with one. */
export interface Scorers {
  goals: TypedGoal[];
  players: BySide<Player[]>;
}

export const deskCalls = {
  tournamentNames: takes(z.void()).givesLong<{ id: number; name: string }[]>(),
  shelfCounts: takes(z.void()).gives<Record<Shelf, number>>(),
  shelf: takes(z.object({ shelf: z.enum(SHELVES), page: pageSchema })).givesLong<TournamentSummary[]>(),
  tournament: takes(tournament).gives<PackedTournament>(),
  startDefaultTournament: takes(z.void()).gives<number>(),
  freeTournamentName: takes(z.void()).gives<string>(),
  createTournament: takes(
    z.object({
      name: nameSchema,
      entrants: z.array(entrySchema).max(MAX_ENTRANTS),
      /** Without one, `rules` says what league and play-off to make. */
      plan: planSchema.optional(),
      /** What differs from the plan's rules. */
      rules: rulesSchema.extend(leagueFormatSchema.shape).partial().optional(),
      venue: z.enum(VENUES).optional(),
      tables: z.int().min(1).max(MAX_TABLES).optional(),
    }),
  ).gives<number>(),
  /** A phase that has begun can change only its name, its `order` and `closed`. */
  setPlan: takes(tournament.extend({ plan: planSchema, ...agreed })).gives<Outdated>(),
  /** Null, and false, where the dialog was cancelled. */
  openPlanFile: takes(z.void()).gives<Plan | null>(),
  savePlanFile: takes(z.object({ name: z.string().max(200), plan: planSchema })).gives<boolean>(),
  /** The organiser's order of these level entrants, best first. */
  orderTie: takes(phase.extend({ teamIds: z.array(idSchema).max(MAX_ENTRANTS), ...agreed })).gives<Outdated>(),
  /** Says whether a list of games is complete. */
  closeList: takes(phase.extend({ closed: z.boolean() })).gives<void>(),
  /** Pairs the next round of a Swiss. */
  drawRound: takes(phase).gives<void>(),
  renameTournament: takes(tournament.extend({ name: nameSchema })).gives<void>(),
  setMatchLength: takes(tournament.extend({ minutes: rulesSchema.shape.minutes })).gives<void>(),
  archiveTournament: takes(tournament.extend({ archived: z.boolean() })).gives<void>(),
  deleteTournament: takes(tournament).gives<void>(),

  takeTeams: takes(
    tournament.extend({
      hands: z.array(playedBySchema.extend({ teamId: idSchema })).max(MAX_ENTRANTS),
      minutes: rulesSchema.shape.minutes.optional(),
    }),
  ).gives<void>(),
  joinTournament: takes(tournament.extend({ entry: entrySchema, ...agreed })).gives<Outdated>(),
  /** Changes nothing. */
  withdrawalConsequences: takes(leaving).gives<Consequences>(),
  withdrawTeam: takes(leaving.extend(agreed)).gives<Outdated>(),

  fixtureSheet: takes(z.object({ fixtureId: idSchema })).gives<MatchSheet>(),
  scorers: takes(z.object({ fixtureId: idSchema })).gives<Scorers>(),
  /** A forfeit that is given its own score again stays one, unless `forfeit` is false. */
  enterResult: takes(
    game.extend({ ...enteredResultSchema.shape, forfeit: z.literal(false).optional(), ...agreed }),
  ).gives<Outdated>(),
  forfeitGame: takes(game.extend({ loser: z.enum(SIDES), ...agreed })).gives<Outdated>(),
  clearResult: takes(z.object({ fixtureId: idSchema, ...agreed })).gives<Outdated>(),
  putGameBack: takes(tournament.extend({ matchId: idSchema, ...agreed })).gives<Outdated>(),
  addGame: takes(tournament.extend({ teams, phaseId: idSchema.optional(), ...agreed })).gives<Outdated>(),

  startSimulation: takes(tournament.extend({ scope: scopeSchema })).gives<void>(),
  /** Also dismisses a failure. */
  cancelSimulation: takes(tournament).gives<void>(),
  simulation: takes(tournament).gives<Simulation>(),
};
