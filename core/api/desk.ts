import { z } from 'zod';
import { type BySide, SIDES } from '../match/sides.ts';
import type { TypedGoal } from '../stats/typed-goals.ts';
import type { MatchSheet } from '../teams/sheet.ts';
import { idSchema, nameSchema, type Player } from '../teams/team.ts';
import type { Phrase } from '../text/translate.ts';
import { entrySchema, handsSchema } from '../tournament/entry.ts';
import { enteredResultSchema } from '../tournament/result.ts';
import { MAX_ENTRANTS, rulesSchema } from '../tournament/rules.ts';
import { scopeSchema } from '../tournament/scope.ts';
import type { Played } from '../tournament/tournament.ts';
import type { TournamentSummary, TournamentView } from '../tournament/view.ts';
import { takes } from './call.ts';

const tournament = z.object({ tournamentId: idSchema });
const teams = z.object({ home: idSchema, away: idSchema });
const game = z.object({ fixtureId: idSchema, teams });
const agreed = { agreed: z.boolean() };

/** Empty when the change was made. Otherwise nothing changed, and these games would be set aside if `agreed`. */
export type Outdated = Played[];

export type Simulation = { state: 'running'; done: number; total: number } | { state: 'failed'; cause: Phrase } | null;

/** A game's goals so far, and who can be credited with one. */
export interface Scorers {
  goals: TypedGoal[];
  players: BySide<Player[]>;
}

export const deskCalls = {
  tournaments: takes(z.void()).gives<TournamentSummary[]>(),
  unfinishedTournament: takes(z.void()).gives<TournamentSummary | null>(),
  tournament: takes(tournament).gives<TournamentView>(),
  startDefaultTournament: takes(z.void()).gives<number>(),
  freeTournamentName: takes(z.void()).gives<string>(),
  createTournament: takes(
    z.object({ name: nameSchema, entrants: z.array(entrySchema).max(MAX_ENTRANTS), rules: rulesSchema.partial() }),
  ).gives<number>(),
  renameTournament: takes(tournament.extend({ name: nameSchema })).gives<void>(),
  setMatchLength: takes(tournament.extend({ minutes: rulesSchema.shape.minutes })).gives<void>(),
  archiveTournament: takes(tournament.extend({ archived: z.boolean() })).gives<void>(),
  deleteTournament: takes(tournament).gives<void>(),

  takeTeams: takes(
    tournament.extend({
      hands: z.array(handsSchema.extend({ teamId: idSchema })).max(MAX_ENTRANTS),
      minutes: rulesSchema.shape.minutes.optional(),
    }),
  ).gives<void>(),
  joinTournament: takes(tournament.extend({ entry: entrySchema, ...agreed })).gives<Outdated>(),
  withdrawTeam: takes(
    tournament.extend({ teamId: idSchema, games: z.enum(['annulled', 'forfeited']).nullable(), ...agreed }),
  ).gives<Outdated>(),

  fixtureSheet: takes(z.object({ fixtureId: idSchema })).gives<MatchSheet>(),
  scorers: takes(z.object({ fixtureId: idSchema })).gives<Scorers>(),
  enterResult: takes(game.extend({ ...enteredResultSchema.shape, ...agreed })).gives<Outdated>(),
  forfeitGame: takes(game.extend({ loser: z.enum(SIDES), ...agreed })).gives<Outdated>(),
  clearResult: takes(z.object({ fixtureId: idSchema, ...agreed })).gives<Outdated>(),
  putGameBack: takes(tournament.extend({ matchId: idSchema, ...agreed })).gives<Outdated>(),
  addGame: takes(tournament.extend({ teams, ...agreed })).gives<Outdated>(),

  startSimulation: takes(tournament.extend({ scope: scopeSchema })).gives<void>(),
  /** Also dismisses a failure. */
  cancelSimulation: takes(tournament).gives<void>(),
  simulation: takes(tournament).gives<Simulation>(),
};
