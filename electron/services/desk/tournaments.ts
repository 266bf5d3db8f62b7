import type { BySide } from '../../../core/match/sides.ts';
import { Refusal } from '../../../core/refusal.ts';
import { NATIONS, nameSchema } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';
import { namesOf } from '../../../core/tournament/entrant-names.ts';
import type { Entry } from '../../../core/tournament/entry.ts';
import { viewOfPacked } from '../../../core/tournament/packed.ts';
import { type LeagueFormat, leaguePhases } from '../../../core/tournament/plan/built-in.ts';
import { parsePlan } from '../../../core/tournament/plan/check.ts';
import { checkEntrantCount, outlineOf } from '../../../core/tournament/plan/outline.ts';
import type { Plan } from '../../../core/tournament/plan/plan.ts';
import { storedPhases } from '../../../core/tournament/plan/stored.ts';
import { type Rules, rulesWith } from '../../../core/tournament/rules.ts';
import { inRounds } from '../../../core/tournament/schedule.ts';
import { type Shelf, shelfOf } from '../../../core/tournament/shelf.ts';
import type { Venue } from '../../../core/tournament/tournament.ts';
import { summaryOf, type TournamentSummary, type TournamentView } from '../../../core/tournament/view.ts';
import { change } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { insertBooking, teamIdsOf } from '../../../db/fixtures.ts';
import { listTeams } from '../../../db/teams.ts';
import {
  insertTournament,
  packedTournament,
  removeTournament,
  tournamentById,
  tournamentNames,
  updateTournament,
} from '../../../db/tournaments.ts';
import { remembered } from '../data/remembered.ts';
import { amend, follow } from './amend.ts';
import { checkPeople, enter } from './entrants.ts';

const RECENT_TOURNAMENTS = 10;

export interface TournamentSpec {
  name: string;
  /** In seeding order. */
  entrants: readonly Entry[];
  /** Without one, `rules` says what league and play-off to make. */
  plan?: Plan;
  /** What differs from the plan's rules. */
  rules?: Partial<Rules & LeagueFormat>;
  venue?: Venue;
  tables?: number | null;
  careerId?: number;
  /** The first phase's games as teams' ids, in place of a round robin. */
  games?: readonly BySide<number>[];
  now?: string;
}

export function createTournament(db: Db, spec: TournamentSpec): number {
  const { entrants, games, careerId = null, venue = 'screen', tables = null, now = new Date().toISOString() } = spec;
  const name = nameSchema.parse(spec.name);
  checkEntrantCount(entrants.length);
  const { rounds, playoff, bestOf, ...own } = spec.rules ?? {};
  const league = games ? { playoff: playoff ?? 0, rounds: 0 as const, bestOf } : { playoff, rounds, bestOf };
  const plan = parsePlan(spec.plan ?? { phases: leaguePhases(entrants.length, league) });
  const planned = rulesWith(plan.rules);
  const rules = rulesWith(own.book === planned.book ? { ...own, book: undefined } : own, planned);
  return change(db, { key: 'desk.change.create', values: { name } }, () => {
    if (careerId === null) checkNameIsFree(db, name);
    const id = insertTournament(db, { careerId, name, rules, venue, tables, createdAt: now });
    const teamIds: number[] = [];
    for (const entry of entrants) teamIds.push(enter(db, { id, venue }, entry, teamIds));
    const tournament = tournamentById(db, id);
    checkPeople(tournament);
    const names = tournament.entrants.map(namesOf);
    outlineOf({ ...plan, rules }, names);
    updateTournament(db, { ...tournament, phases: storedPhases(plan, names) });
    follow(db, id);
    if (games) addGames(db, id, games);
    return id;
  });
}

/** The six starting teams, whatever they are called by now. */
export function startingEntries(db: Db): Entry[] {
  const teams = listTeams(db);
  return NATIONS.map((nation) => {
    const team = teams.find((candidate) => candidate.nation === nation);
    return team ? { teamId: team.id } : { team: nation };
  });
}

/** `nameFor` gives the name of the first, second... tournament; the first that is free is taken. */
export function freeName(db: Db, nameFor: (number: number) => string): string {
  const taken = new Set(tournamentNames(db).map(({ name }) => fold(name)));
  let number = taken.size + 1;
  while (taken.has(fold(nameFor(number)))) number += 1;
  return nameFor(number);
}

/** Adds games to the end of a phase of groups, the first unless one is given, and gives their fixtures' ids. */
export function addGames(
  db: Db,
  tournamentId: number,
  games: readonly BySide<number>[],
  agreed = false,
  phaseId?: number,
): number[] {
  return amend(db, tournamentId, { key: 'desk.change.addGame' }, agreed, ({ entrants }, { phases }) => {
    const playing = new Set(entrants.filter(({ withdrawal }) => withdrawal === null).map(({ team }) => team.id));
    if (games.some(({ home, away }) => home === away)) throw new Refusal('desk.refusal.sameTeam');
    if (games.some(({ home, away }) => !playing.has(home) || !playing.has(away)))
      throw new Refusal('desk.refusal.notPlaying');
    const phase = phases.find(({ id, kind }) => kind === 'groups' && (phaseId ?? id) === id);
    const groupOf = new Map(
      phase?.groups.flatMap((group) => group.berths.map(({ entrant }) => [entrant?.team.id, group])),
    );
    if (games.some(({ home, away }) => !groupOf.has(home) || groupOf.get(home) !== groupOf.get(away)))
      throw new Refusal('plan.refusal.notInOneGroup');
    if (!phase) return [];
    const earlier = phase.fixtures.map((game) => ({ ...teamIdsOf(game), round: game.round }));
    return inRounds(games, earlier).map((game) => insertBooking(db, tournamentId, { ...game, phase: phase.id }));
  });
}

export function tournamentView(db: Db, id: number): TournamentView {
  return viewOfPacked(packedTournament(db, id));
}

/** Newest first, without the careers' seasons. */
export function listTournaments(db: Db): TournamentSummary[] {
  const ids = tournamentNames(db).map(({ id }) => id);
  return remembered(db, ids, { name: 'tournaments', workOut: (id) => summaryOf(tournamentById(db, id)) });
}

export function shelvedTournaments(db: Db): Record<Shelf, TournamentSummary[]> {
  return { open: [], finished: [], archived: [], ...Object.groupBy(listTournaments(db), shelfOf) };
}

/** The one that the main menu offers to go on with. Only the newest few are read, which keeps the launch short. */
export function unfinishedTournament(db: Db): TournamentSummary | null {
  for (const { id } of tournamentNames(db).slice(0, RECENT_TOURNAMENTS)) {
    const summary = summaryOf(tournamentById(db, id));
    if (shelfOf(summary) === 'open') return summary;
  }
  return null;
}

/** Case and accents do not count. */
export function findTournament(db: Db, name: string): { id: number; name: string } | undefined {
  return tournamentNames(db).find((tournament) => fold(tournament.name) === fold(name));
}

export function tournamentCalled(db: Db, name: string): number {
  const found = findTournament(db, name);
  if (!found) throw new Refusal('desk.refusal.noTournament', { name });
  return found.id;
}

export function renameTournament(db: Db, id: number, newName: string): void {
  const name = nameSchema.parse(newName);
  change(db, { key: 'desk.change.rename', values: { name } }, () => {
    checkNameIsFree(db, name, id);
    updateTournament(db, { ...tournamentById(db, id), name });
  });
}

/** For the games still to be played. */
export function setMatchLength(db: Db, id: number, minutes: number): void {
  amend(db, id, { key: 'desk.change.minutes' }, false, (tournament) =>
    updateTournament(db, { ...tournament, rules: { ...tournament.rules, minutes } }),
  );
}

export function archiveTournament(db: Db, id: number, archived: boolean): void {
  const { name } = tournamentById(db, id);
  change(db, { key: archived ? 'desk.change.archive' : 'desk.change.unarchive', values: { name } }, () =>
    updateTournament(db, { ...tournamentById(db, id), archived }),
  );
}

export function deleteTournament(db: Db, id: number): void {
  const { name } = tournamentById(db, id);
  change(db, { key: 'desk.change.delete', values: { name } }, () => removeTournament(db, id));
}

function checkNameIsFree(db: Db, name: string, ownId?: number): void {
  const other = findTournament(db, name);
  if (other && other.id !== ownId) throw new Refusal('desk.refusal.nameTaken', { name: other.name });
}
