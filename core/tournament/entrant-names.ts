import { nationalNames } from '../teams/directory.ts';
import { teamLabel } from '../teams/team.ts';
import { fold } from '../text/fold.ts';
import type { Entrant } from './tournament.ts';

/** All that an entrant answers to, the surest first. */
export type Names = readonly string[];

export function namesOf({ team, person }: Pick<Entrant, 'team' | 'person'>): Names {
  return [teamLabel(team), team.name, ...nationalNames(team), ...(person ? [person] : [])];
}

/** Its index, or -1. The exact spelling comes first, then any letter case, then any accents. */
export function entrantCalled(entrants: readonly Names[], text: string): number {
  const spellings = [(name: string): string => name.trim().normalize(), lowerCase, fold];
  const most = Math.max(...entrants.map(({ length }) => length));
  for (const spell of spellings) {
    const wanted = spell(text);
    for (let rank = 0; rank < most && wanted !== ''; rank += 1) {
      const index = entrants.findIndex((names) => spell(names[rank] ?? '') === wanted);
      if (index >= 0) return index;
    }
  }
  return -1;
}

function lowerCase(name: string): string {
  return name.trim().normalize().toLowerCase();
}
