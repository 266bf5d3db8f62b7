import { recordOf } from '../tournament/group-record.ts';
import { type Outlook, outlooksOf } from '../tournament/outlook/outlook.ts';
import { CLUBS_PER_DIVISION, LOWEST_DIVISION, ROUNDS, TOP_DIVISION } from './league.ts';
import { clubsPlace, type Season } from './season.ts';

/** The run-in is the last so many matches. */
const RUN_IN = 2;

export interface Stakes extends Outlook {
  prize: 'title' | 'promotion' | 'survival';
}

/** What the club plays for in the run-in: first place while it can have it, and otherwise to stay up. */
export function stakesOf(season: Season): Stakes | null {
  const { division, table, row } = clubsPlace(season);
  if (row.played < ROUNDS - RUN_IN) return null;
  const outlookWithin = (places: number): Outlook | undefined =>
    outlooksOf(recordOf(table.rules, table.fixtures), table.standings, places)[row.rank - 1];
  const first = outlookWithin(1);
  if (first && first.mark !== 'out') return { ...first, prize: division === TOP_DIVISION ? 'title' : 'promotion' };
  const safe = division === LOWEST_DIVISION ? undefined : outlookWithin(CLUBS_PER_DIVISION - 1);
  return safe && safe.mark !== 'out' ? { ...safe, prize: 'survival' } : null;
}
