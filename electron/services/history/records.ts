import type { MatchFilter } from '../../../core/stats/filter.ts';
import { kmh } from '../../../core/stats/measures.ts';
import type { Records } from '../../../core/stats/pages.ts';
import { teamRecords } from '../../../core/stats/team-records.ts';
import type { Db } from '../../../db/connection.ts';
import { countedMatches } from '../../../db/match-list.ts';
import { playedRecords } from '../../../db/records.ts';

export function allTimeRecords(db: Db, filter: MatchFilter): Records {
  const played = playedRecords(db, filter);
  return {
    ...teamRecords(countedMatches(db, filter)),
    ...played,
    hardestShot: played.hardestShot.map((entry) => ({ ...entry, amount: kmh(entry.amount) })),
  };
}
