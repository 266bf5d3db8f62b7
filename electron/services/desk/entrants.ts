import { Refusal } from '../../../core/refusal.ts';
import { personKey } from '../../../core/stats/match-row.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import type { Team } from '../../../core/teams/team.ts';
import { type Consequences, consequencesOf } from '../../../core/tournament/consequences.ts';
import { type Entry, entrySchema, type PlayedBy } from '../../../core/tournament/entry.ts';
import { afterLeaving, type Leaving, leavingOf } from '../../../core/tournament/leaving.ts';
import { hasBegun } from '../../../core/tournament/phases/phase.ts';
import { MAX_ENTRANTS } from '../../../core/tournament/rules.ts';
import { stateOf, type TournamentState } from '../../../core/tournament/state.ts';
import { involves, type LeavingKind, type Tournament } from '../../../core/tournament/tournament.ts';
import type { Db } from '../../../db/connection.ts';
import { setMatchStatus } from '../../../db/matches.ts';
import { isMember } from '../../../db/members.ts';
import { insertTeam, listTeams, teamById } from '../../../db/teams.ts';
import {
  insertEntrant,
  setPlayedBy,
  setWithdrawal,
  tournamentById,
  updateTournament,
} from '../../../db/tournaments.ts';
import { ensureMember } from '../hall/members.ts';
import { ensureTeam } from '../teams/teams.ts';
import { amend, clearPhases } from './amend.ts';

/** Adds an entrant, without games, and gives its team's id. Call it inside a transaction. */
export function enter(
  db: Db,
  { id, venue }: Pick<Tournament, 'id' | 'venue'>,
  entry: Entry,
  entered: readonly number[],
): number {
  const parsed = entrySchema.parse(entry);
  const team = venue === 'tables' ? memberFor(db, parsed) : teamFor(db, parsed);
  if (entered.includes(team.id)) throw new Refusal('desk.refusal.enteredTwice', { team: team.name });
  insertEntrant(db, id, team.id, venue === 'tables' ? { ...parsed, person: team.name } : parsed);
  return team.id;
}

/** Says who has each of these teams from now on, and how long the remaining games are. */
export function takeTeams(
  db: Db,
  tournamentId: number,
  teams: readonly (PlayedBy & { teamId: number })[],
  minutes?: number,
): void {
  amend(db, tournamentId, { key: 'desk.change.people' }, false, (tournament) => {
    if (tournament.venue === 'tables') throw new Refusal('plan.refusal.atTables', { name: tournament.name });
    for (const { teamId, ...playedBy } of teams) setPlayedBy(db, tournamentId, teamId, playedBy);
    if (minutes) updateTournament(db, { ...tournament, rules: { ...tournament.rules, minutes } });
    checkPeople(tournamentById(db, tournamentId));
  });
}

/** Statistics know a person by name alone, so two people need two names. */
export function checkPeople({ entrants }: Tournament): void {
  const people = entrants.flatMap(({ person }) => person ?? []);
  const keys = people.map(personKey);
  const twice = people.find((person, index) => keys.indexOf(personKey(person)) < index);
  if (twice) throw new Refusal('desk.refusal.personTwice', { person: twice });
}

/** A latecomer takes the last seed, and so a place in the phase that the entry list feeds. */
export function joinLate(db: Db, tournamentId: number, entry: Entry, agreed = false): number {
  return amend(db, tournamentId, { key: 'desk.change.join' }, agreed, (before, state) => {
    const others = before.entrants.map(({ team }) => team.id);
    if (others.length >= MAX_ENTRANTS) throw new Refusal('desk.refusal.full', { max: MAX_ENTRANTS });
    const teamId = enter(db, before, entry, others);
    const tournament = tournamentById(db, tournamentId);
    checkPeople(tournament);
    const seed = tournament.entrants.length;
    const isNew = ({ entrant }: { entrant: { seed: number } | null }): boolean => entrant?.seed === seed;
    const phase = stateOf(tournament).phases.find(({ berths }) => berths.some(isNew));
    if (!phase) throw new Refusal('plan.refusal.noBerth');
    const asDrawn = state.phases.find(({ id }) => id === phase.id);
    if (phase.swiss && asDrawn && !hasBegun(asDrawn)) clearPhases(db, tournament, [phase.id]);
    if (Array.isArray(phase.plan.groups)) {
      phase.plan.groups[phase.groups.findIndex(({ berths }) => berths.some(isNew))]?.push(seed);
      updateTournament(db, tournament);
    }
    return teamId;
  });
}

export interface WithdrawalRequest {
  teamId: number;
  /** With null the team comes back, and its annulled games count again. */
  games: LeavingKind | null;
  redraw?: boolean;
}

export function withdrawalConsequences(db: Db, tournamentId: number, request: WithdrawalRequest): Consequences {
  const tournament = tournamentById(db, tournamentId);
  const state = stateOf(tournament);
  const leaving = leavingFor(tournament, state, request);
  return consequencesOf(leaving, state, stateOf(afterLeaving(tournament, leaving)));
}

export function withdraw(
  db: Db,
  tournamentId: number,
  teamId: number,
  games: LeavingKind | null,
  agreed = false,
  redraw = false,
): void {
  const values = { team: teamById(db, teamId).name };
  const key = games ? 'desk.change.withdraw' : 'desk.change.reinstate';
  amend(db, tournamentId, { key, values }, agreed, (tournament, state) => {
    const { withdrawal, redrawn } = leavingFor(tournament, state, { teamId, games, redraw });
    setWithdrawal(db, tournamentId, teamId, withdrawal);
    clearPhases(db, tournament, redrawn);
    markAnnulled(db, tournamentById(db, tournamentId), teamId);
  });
}

function memberFor(db: Db, entry: { teamId: number } | { team: string; person: string | null }): Team {
  return ensureMember(db, 'teamId' in entry ? { teamId: entry.teamId } : { name: entry.person ?? entry.team });
}

function teamFor(db: Db, entry: { teamId: number } | { team: string; person: string | null }): Team {
  if (!('teamId' in entry)) return teamNamed(db, entry);
  const team = teamById(db, entry.teamId);
  if (isMember(db, team.id)) throw new Refusal('club.refusal.notOnScreen', { name: team.name });
  return team;
}

/** A team named after its person is theirs alone: Fin is not Finland, nor Jose José. */
function teamNamed(db: Db, { team: name, person }: { team: string; person: string | null }): Team {
  if (person !== name) return ensureTeam(db, name).team;
  const teams = listTeams(db);
  const own = teams.find((team) => !team.nation && personKey(team.name) === personKey(name));
  return own ?? insertTeam(db, { ...teamCalled(name, teams.length), code: null });
}

function leavingFor(tournament: Tournament, state: TournamentState, request: WithdrawalRequest): Leaving {
  const entrant = tournament.entrants.find(({ team }) => team.id === request.teamId);
  if (!entrant) throw new Refusal('desk.refusal.notPlaying');
  return leavingOf(tournament, state, entrant, request.games, request.redraw);
}

function markAnnulled(db: Db, tournament: Tournament, teamId: number): void {
  const entrant = tournament.entrants.find(({ team }) => team.id === teamId);
  const matches = new Map(tournament.bookings.map(({ id, result }) => [id, result?.matchId]));
  for (const game of stateOf(tournament).fixtures) {
    const matchId = entrant && game.series === null && involves(game, entrant) && matches.get(game.id);
    if (matchId) setMatchStatus(db, matchId, game.annulled ? 'annulled' : 'counted');
  }
}
