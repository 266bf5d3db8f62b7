import { z } from 'zod';
import { personKey } from '../stats/match-row.ts';
import { idSchema, MAX_NAME_LENGTH, nameSchema, type Team } from '../teams/team.ts';

export const MAX_RANKING = 999_999;

const words = nameSchema.transform((text) => text.replace(/\s+/g, ' '));

export const memberFieldsSchema = z.object({
  name: words,
  club: words.nullable().default(null),
  /** A place in a ranking list: 1 is the best. */
  ranking: z.int().min(1).max(MAX_RANKING).nullable().default(null),
});
export type MemberFields = z.output<typeof memberFieldsSchema>;

/**
 * A person who plays at real tables. In a tournament they stand where a team does, and `team.name` is the name that
 * tells them from a namesake: tables, history and ratings all go by it.
 */
export interface Member extends MemberFields {
  team: Team;
}

export interface RatedMember extends Member {
  elo: number | null;
  games: number;
}

/** A member, or someone as typed. A `namesake` is a new member even where the name is known. */
export const personSchema = z.union([
  z.object({ teamId: idSchema }),
  memberFieldsSchema.extend({ namesake: z.boolean().optional() }),
]);
export type Person = z.input<typeof personSchema>;

/**
 * The member that each of a list stands for, or null for a new one. Nobody is taken twice, so a name that is listed
 * twice is two people; and so is one name in two clubs.
 */
export function membersFor<Known extends Member>(
  people: readonly Person[],
  members: readonly Known[],
): (Known | null)[] {
  const byName = Map.groupBy(
    members.flatMap((member) => [member.team.name, member.name].map((name) => ({ key: keyOf(name), member }))),
    ({ key }) => key,
  );
  const found = people.map((person) =>
    'teamId' in person ? (members.find(({ team }) => team.id === person.teamId) ?? null) : null,
  );
  const claim = (fits: (club: string | null, member: Known) => boolean): void => {
    for (const [index, person] of people.entries()) {
      if (found[index] || 'teamId' in person || person.namesake) continue;
      const named = byName.get(keyOf(person.name)) ?? [];
      found[index] =
        named.find(({ member }) => !found.includes(member) && fits(person.club ?? null, member))?.member ?? null;
    }
  };
  claim((club, member) => club !== null && keyOf(club) === keyOf(member.club ?? ''));
  claim((club, member) => club === null || member.club === null);
  return found;
}

/** The name alone where no other member goes by it, else with the club, else with a number. */
export function distinctName({ name, club }: MemberFields, others: readonly Member[]): string {
  const taken = new Set(others.map(({ team }) => keyOf(team.name)));
  const marked = (mark: string): string => `${name.slice(0, MAX_NAME_LENGTH - mark.length - 3)} (${mark})`;
  const wanted = club && name.length + club.length + 3 <= MAX_NAME_LENGTH ? [name, marked(club)] : [name];
  let number = 2;
  while (taken.has(keyOf(marked(String(number))))) number += 1;
  return wanted.find((candidate) => !taken.has(keyOf(candidate))) ?? marked(String(number));
}

function keyOf(name: string): string {
  return personKey(name).replace(/\s+/g, ' ');
}
