import type { Team } from '../teams/team.ts';
import type { Translate } from './translate.ts';

export function teamName(t: Translate, team: Pick<Team, 'name' | 'namedAfter'>): string {
  return team.namedAfter ? t(`app.nation.${team.namedAfter}`) : team.name;
}
