import type { CombinationName } from './combinations/book.ts';
import type { Printout, StoredQuery } from './export/query.ts';
import type { ImportKind } from './import/fields.ts';
import type { MatchRecord } from './match/record.ts';
import type { Wearer } from './teams/look.ts';
import type { MatchSheet } from './teams/sheet.ts';
import type { ChallengeName, Stage } from './trainer/results.ts';

/** Each screen, with what it needs to know. */
export interface ScreenParams {
  home: object;
  quickMatch: object;
  match: { sheet: MatchSheet; resumeFrom?: MatchRecord };
  practice: { person?: string };
  trainer: { person?: string; tab?: string };
  training: { person: string; task: { combination: CombinationName; stage: Stage } | { challenge: ChallengeName } };
  settings: { tab?: string };
  tournaments: object;
  newTournament: object;
  tournament: { tournamentId: number; tab?: string };
  teams: object;
  club: object;
  season: { seasonId: number };
  roster: { teamId: number; tab?: string };
  import: { kind?: ImportKind; teamId?: number; tournamentId?: number };
  history: { tab?: string };
  matchPage: { matchId: number };
  playerPage: { playerId: number; tab?: string };
  teamPage: { teamId: number; tab?: string };
  personPage: { person: string; tab?: string };
  compare: { first: Wearer };
  careers: object;
  career: { careerId: number; tab?: string };
  lockerRoom: object;
  board: { tournamentId: number };
  paper: { paper?: Printout; table?: StoredQuery };
}

export type ScreenName = keyof ScreenParams;
export type Route = { [Name in ScreenName]: { screen: Name } & ScreenParams[Name] }[ScreenName];
