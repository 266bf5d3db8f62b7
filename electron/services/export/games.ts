import { tabulate } from '../../../core/export/fields.ts';
import type { Cell, Table } from '../../../core/export/table.ts';
import type { MatchQuery } from '../../../core/stats/filter.ts';
import type { MatchRow } from '../../../core/stats/match-row.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import type { Translate } from '../../../core/text/translate.ts';
import type { Db } from '../../../db/connection.ts';
import { listMatches } from '../../../db/match-list.ts';

const SCORE = ['home', 'away', 'homeGoals', 'awayGoals', 'decided'] as const;
const PEOPLE = ['homePerson', 'awayPerson'] as const;
const MATCH_FIELDS = ['date', 'tournament', 'stage', ...SCORE, ...PEOPLE, 'source', 'status'] as const;

/** The history's list: every stored match, also those that no longer count. */
export function matchesExport(db: Db, t: Translate, query: MatchQuery): Table {
  return tabulate(t, 'matches', MATCH_FIELDS, listMatches(db, query).map(matchRecord));
}

function matchRecord({ teams, people, score, ...match }: MatchRow): Record<(typeof MATCH_FIELDS)[number], Cell> {
  return {
    ...match,
    date: dayOf(match.playedAt),
    home: teamLabel(teams.home),
    away: teamLabel(teams.away),
    homeGoals: score.home,
    awayGoals: score.away,
    homePerson: people.home,
    awayPerson: people.away,
  };
}

/** By this computer's calendar. An imported result may have its day alone, which no time zone shifts. */
function dayOf(playedAt: string): string {
  if (!playedAt.includes('T')) return playedAt;
  const instant = new Date(playedAt);
  return new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
