import type { MatchFilter } from '../../core/stats/filter.ts';
import { kmh } from '../../core/stats/measures.ts';
import type { Feat, Records } from '../../core/stats/pages.ts';
import { teamFeats } from '../../core/stats/team-feats.ts';
import type { Db } from '../../db/connection.ts';
import { bestFeats } from '../../db/feats.ts';
import { countedMatches } from '../../db/match-list.ts';

export function allTimeRecords(db: Db, filter: MatchFilter): Records {
  const best = (record: Parameters<typeof bestFeats>[1]): Feat[] => bestFeats(db, record, filter);
  return {
    ...teamFeats(countedMatches(db, filter)),
    longestGame: best('longestGame'),
    fastestGoal: best('fastestGoal'),
    hardestShot: best('hardestShot').map((feat) => ({ ...feat, figure: kmh(feat.figure) })),
    goals: best('goals'),
    assists: best('assists'),
    points: best('points'),
    saves: best('saves'),
  };
}
