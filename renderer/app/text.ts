import type { Team } from '../../core/teams/team.ts';
import { teamName } from '../../core/text/team-name.ts';
import { type Language, type Translate, translator } from '../../core/text/translate.ts';

/** For `Intl`. Like `t`, read it while rendering: the whole window is drawn again when it changes. */
export let language: Language = 'en';
export let t: Translate = translator(language);

export function speak(next: Language): void {
  if (next === language) return;
  language = next;
  t = translator(next);
  document.documentElement.lang = next;
}

export function nameOf(team: Pick<Team, 'name' | 'namedAfter'>): string {
  return teamName(t, team);
}
