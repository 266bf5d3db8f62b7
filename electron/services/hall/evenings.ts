import type { LastEvening, Seeding } from '../../../core/api/club.ts';
import { membersFor, type Person, type RatedMember } from '../../../core/hall/members.ts';
import { type PeopleStars, peopleStarsOf } from '../../../core/hall/stars.ts';
import { Refusal } from '../../../core/refusal.ts';
import { FIRST_RATING, ratedGames } from '../../../core/stats/elo.ts';
import { personKey } from '../../../core/stats/match-row.ts';
import { planOf } from '../../../core/tournament/plan/stored.ts';
import { MAX_ENTRANTS, MIN_ENTRANTS } from '../../../core/tournament/rules.ts';
import type { Fixture } from '../../../core/tournament/tournament.ts';
import { change } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { gamesBetweenPeople, lastTournamentAtTables } from '../../../db/members.ts';
import { listSeasons } from '../../../db/seasons.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { joinLate } from '../desk/entrants.ts';
import { createTournament, type TournamentSpec } from '../desk/tournaments.ts';
import { ensureMember, ensureMembers, ratedMembers } from './members.ts';
import { seasonView } from './seasons.ts';

/** A tournament at real tables. `people` are in seeding order. */
export function createEvening(
  db: Db,
  { people, ...spec }: Omit<TournamentSpec, 'entrants' | 'venue'> & { people: readonly Person[] },
): number {
  if (people.length > MAX_ENTRANTS)
    throw new Refusal('desk.refusal.teamCount', { min: MIN_ENTRANTS, max: MAX_ENTRANTS, teams: people.length });
  return change(db, { key: 'desk.change.create', values: { name: spec.name } }, () => {
    const entrants = ensureMembers(db, people).map(({ id }) => ({ teamId: id }));
    return createTournament(db, { ...spec, entrants, venue: 'tables' });
  });
}

export function joinEvening(db: Db, tournamentId: number, person: Person, agreed = false): void {
  change(db, { key: 'desk.change.join' }, () => {
    joinLate(db, tournamentId, { teamId: ensureMember(db, person).id }, agreed);
  });
}

/** What belongs to that night alone is left out of its plan: who was in which group, and the lots. */
export function lastEvening(db: Db): LastEvening | null {
  const id = lastTournamentAtTables(db);
  if (id === undefined) return null;
  const tournament = tournamentById(db, id);
  const plan = planOf(tournament);
  const phases = plan.phases.map(({ order: _order, closed: _closed, groups, rounds, ...phase }) => ({
    ...phase,
    ...(groups && { groups: typeof groups === 'number' ? groups : groups.length }),
    ...(rounds && { rounds }),
  }));
  const people = tournament.entrants.map(({ team }) => ({ teamId: team.id }));
  return { name: tournament.name, plan: { ...plan, phases }, tables: tournament.tables, people };
}

/** Best first. Those who have no such number keep their order: by Elo at a newcomer's rating, otherwise at the end. */
export function seedPeople(db: Db, people: readonly Person[], by: Seeding, seasonId?: number): Person[] {
  const ranks = by === 'season' ? seasonRanks(db, seasonId) : new Map<string, number>();
  const amountOf = (person: Person, member: RatedMember | null | undefined): number | null | undefined =>
    ({
      elo: -(member?.elo ?? FIRST_RATING),
      ranking: ('ranking' in person ? person.ranking : null) ?? member?.ranking,
      season: member && ranks.get(personKey(member.team.name)),
    })[by];
  const members = membersFor(people, ratedMembers(db));
  return people
    .map((person, index) => ({ person, amount: amountOf(person, members[index]) ?? Number.MAX_SAFE_INTEGER }))
    .sort((a, b) => a.amount - b.amount)
    .map(({ person }) => person);
}

export function peopleStars(db: Db, fixtures: readonly Fixture[]): PeopleStars {
  const own = new Set(fixtures.map(({ result }) => result?.matchId));
  const rated = [...ratedGames(gamesBetweenPeople(db))].filter(({ match }) => own.has(match.id));
  return peopleStarsOf(fixtures, new Map(rated.map((game) => [game.match.id, game])));
}

function seasonRanks(db: Db, seasonId = listSeasons(db)[0]?.id): Map<string, number> {
  if (seasonId === undefined) throw new Refusal('club.refusal.noSeasonYet');
  return new Map(seasonView(db, seasonId).rows.map(({ name, rank }) => [personKey(name), rank]));
}
