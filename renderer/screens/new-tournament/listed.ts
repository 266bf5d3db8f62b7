import { distinctName, type Member, membersFor, type Person, type RatedMember } from '../../../core/hall/members.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';

/** One of the entry list, as they will stand in the tournament. */
export interface Listed extends Member {
  person: Person;
  /** Null for somebody new. */
  member: RatedMember | null;
}

export function listedOf(people: readonly Person[], members: readonly RatedMember[]): Listed[] {
  const found = membersFor(people, members);
  const everyone: Member[] = [...members];
  return people.flatMap((person, index): Listed[] => {
    const member = found[index] ?? null;
    if ('teamId' in person) return member ? [{ ...member, person, member }] : [];
    const fields = {
      name: person.name,
      club: person.club ?? member?.club ?? null,
      ranking: person.ranking ?? member?.ranking ?? null,
    };
    const listed = {
      ...fields,
      team: member?.team ?? { ...teamCalled(distinctName(fields, everyone), everyone.length), id: 0 },
      person,
      member,
    };
    if (!member) everyone.push(listed);
    return [listed];
  });
}
