import type { Team } from '../teams/team.ts';
import { en } from './en.ts';
import type { Translate } from './translate.ts';

/** A national team is named in the reader's language, until someone renames it. */
export function teamName(t: Translate, team: Pick<Team, 'name' | 'nation'>): string {
  return team.nation && team.name === en.app.nation[team.nation] ? t(`app.nation.${team.nation}`) : team.name;
}
