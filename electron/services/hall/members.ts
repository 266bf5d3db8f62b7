import {
  distinctName,
  type Member,
  type MemberFields,
  memberFieldsSchema,
  membersFor,
  type Person,
  personSchema,
  type RatedMember,
} from '../../../core/hall/members.ts';
import { Refusal } from '../../../core/refusal.ts';
import { eloRatings } from '../../../core/stats/elo.ts';
import { personKey } from '../../../core/stats/match-row.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import type { Team } from '../../../core/teams/team.ts';
import { change } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { inheritFormerNames, noteFormerName } from '../../../db/former-names.ts';
import {
  gamesBetweenPeople,
  hasBoxScores,
  hasEntered,
  insertMember,
  isLeftover,
  listMembers,
  moveToTables,
  renamePerson,
  replaceEntrant,
  tournamentOfBoth,
  updateMember,
} from '../../../db/members.ts';
import { deleteTeamRow, updateTeam } from '../../../db/teams.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { dealTurnsAgain } from './turns.ts';

export function ratedMembers(db: Db): RatedMember[] {
  const ratings = eloRatings(gamesBetweenPeople(db));
  return listMembers(db).map((member) => {
    const steps = ratings.get(personKey(member.team.name)) ?? [];
    const last = steps.at(-1);
    return { ...member, elo: last ? Math.round(last.rating) : null, games: steps.length };
  });
}

/** Makes those who are new, and notes a club or a ranking that is given. Call it inside a transaction. */
export function ensureMembers(db: Db, listed: readonly Person[]): Team[] {
  const people = listed.map((person) => personSchema.parse(person));
  const members = listMembers(db);
  const known = membersFor(people, members);
  return people.map((person, index) => {
    if ('teamId' in person) return memberWith(members, person.teamId).team;
    const { name, club, ranking } = person;
    const member = known[index];
    if (member) {
      updateMember(db, member.team.id, {
        name: member.name,
        club: member.club ?? club,
        ranking: ranking ?? member.ranking,
      });
      return member.team;
    }
    const fields = { name, club, ranking };
    const team = insertMember(db, fields, { ...teamCalled(distinctName(fields, members), members.length), code: null });
    members.push({ ...fields, team });
    return team;
  });
}

export function ensureMember(db: Db, person: Person): Team {
  return ensureMembers(db, [person])[0] as Team;
}

export function addMember(db: Db, fields: MemberFields): void {
  change(db, { key: 'club.change.add', values: { name: fields.name } }, () =>
    ensureMembers(db, [{ ...fields, namesake: true }]),
  );
}

/** A new name follows through all history. */
export function editMember(db: Db, teamId: number, edited: MemberFields): void {
  const fields = memberFieldsSchema.parse(edited);
  change(db, { key: 'club.change.edit', values: { name: fields.name } }, () => {
    const members = listMembers(db);
    const member = memberWith(members, teamId);
    updateMember(db, teamId, fields);
    if (member.name === fields.name && member.club === fields.club) return;
    const name = distinctName(
      fields,
      members.filter((other) => other !== member),
    );
    if (name === member.team.name) return;
    noteFormerName(db, member.team.name, teamId);
    updateTeam(db, { ...member.team, name });
    renamePerson(db, member.team.name, name);
  });
}

/** Two spellings of one person become the second, with the games of both. */
export function mergeMembers(db: Db, teamId: number, intoTeamId: number): void {
  const members = listMembers(db);
  const [gone, kept] = [memberWith(members, teamId), memberWith(members, intoTeamId)];
  const values = { name: gone.team.name, into: kept.team.name };
  change(db, { key: 'club.change.merge', values }, () => {
    if (gone === kept) throw new Refusal('club.refusal.mergeSelf');
    const tournament = tournamentOfBoth(db, teamId, intoTeamId);
    if (tournament) throw new Refusal('club.refusal.bothPlayed', { ...values, tournament });
    replaceEntrant(db, teamId, kept.team);
    renamePerson(db, gone.team.name, kept.team.name);
    noteFormerName(db, gone.team.name, teamId);
    inheritFormerNames(db, teamId, intoTeamId);
    deleteTeamRow(db, teamId);
    editMember(db, intoTeamId, {
      name: kept.name,
      club: kept.club ?? gone.club,
      ranking: kept.ranking ?? gone.ranking,
    });
  });
}

export function deleteMember(db: Db, teamId: number): void {
  const values = { name: memberWith(listMembers(db), teamId).team.name };
  change(db, { key: 'club.change.delete', values }, () => {
    if (hasEntered(db, teamId)) throw new Refusal('club.refusal.hasPlayed', values);
    deleteTeamRow(db, teamId);
  });
}

/** Each entrant becomes the member called as its person or its team is. Teams that were only names go. */
export function makePeople(db: Db, tournamentId: number): void {
  const { name, venue, entrants } = tournamentById(db, tournamentId);
  change(db, { key: 'club.change.makePeople', values: { name } }, () => {
    if (venue === 'tables') return;
    if (hasBoxScores(db, tournamentId)) throw new Refusal('club.refusal.playedOnScreen', { name });
    const members = ensureMembers(
      db,
      entrants.map(({ person, team }) => ({ name: person ?? team.name })),
    );
    for (const [index, { team }] of entrants.entries()) {
      replaceEntrant(db, team.id, members[index] as Team, tournamentId);
      if (isLeftover(db, team.id)) deleteTeamRow(db, team.id);
    }
    moveToTables(db, tournamentId);
    dealTurnsAgain(db, tournamentId);
  });
}

export function memberCalled(db: Db, name: string): Member {
  const [member] = membersFor([{ name }], listMembers(db));
  if (!member) throw new Refusal('club.refusal.noMember', { name });
  return member;
}

function memberWith(members: readonly Member[], teamId: number): Member {
  const member = members.find(({ team }) => team.id === teamId);
  if (!member) throw new Refusal('club.refusal.memberGone');
  return member;
}
