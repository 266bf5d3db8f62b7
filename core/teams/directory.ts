import { fold } from '../text/fold.ts';
import { teamName } from '../text/team-name.ts';
import { LANGUAGES, translator } from '../text/translate.ts';
import type { Nation, TeamFields } from './team.ts';

/** What published files call the nations, besides their names in the game's languages. */
const OTHER_NAMES: Partial<Record<Nation, readonly string[]>> = {
  USA: ['United States', 'United States of America'],
  CZE: ['Czech Republic', 'Чешская Республика'],
  RUS: ['Russian Federation'],
};

/** Teams by each folded word that means them. A team's own code and name come before another's translation. */
export function teamDirectory<Entry extends TeamFields>(teams: readonly Entry[]): Map<string, Entry> {
  const entries = (namesOf: (team: Entry) => readonly string[]): [string, Entry][] =>
    teams.flatMap((team) => namesOf(team).map((name): [string, Entry] => [fold(name), team]));
  return new Map([
    ...entries(nationalNames),
    ...entries(({ name }) => [name]),
    ...entries(({ code }) => (code ? [code] : [])),
  ]);
}

export function nationalNames(team: TeamFields): string[] {
  if (!team.nation) return [];
  return [...LANGUAGES.map((language) => teamName(translator(language), team)), ...(OTHER_NAMES[team.nation] ?? [])];
}
