import type { MatchFilter } from '../../../core/stats/filter.ts';
import { kmh } from '../../../core/stats/measures.ts';
import type { RecordEntry, Records } from '../../../core/stats/pages.ts';
import { teamRecords } from '../../../core/stats/team-records.ts';
import type { Db } from '../../../db/connection.ts';
import { countedMatches } from '../../../db/match-list.ts';
import { bestEntries } from '../../../db/records.ts';

export function allTimeRecords(db: Db, filter: MatchFilter): Records {
  const best = (record: Parameters<typeof bestEntries>[1]): RecordEntry[] => bestEntries(db, record, filter);
  return {
    ...teamRecords(countedMatches(db, filter)),
    longestGame: best('longestGame'),
    fastestGoal: best('fastestGoal'),
    hardestShot: best('hardestShot').map((entry) => ({ ...entry, amount: kmh(entry.amount) })),
    goals: best('goals'),
    assists: best('assists'),
    points: best('points'),
    saves: best('saves'),
  };
}
