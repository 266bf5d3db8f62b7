import { setImmediate } from 'node:timers/promises';
import type { MatchFilter } from '../../core/stats/filter.ts';
import { kmh } from '../../core/stats/measures.ts';
import type { Feat, Records } from '../../core/stats/pages.ts';
import { teamFeats } from '../../core/stats/team-feats.ts';
import type { Db } from '../../db/connection.ts';
import { bestFeats } from '../../db/feats.ts';
import { countedMatches } from '../../db/match-list.ts';

export async function allTimeRecords(db: Db, filter: MatchFilter): Promise<Records> {
  const best = async (record: Parameters<typeof bestFeats>[1]): Promise<Feat[]> => {
    // Each record is a pass over all history, and the window's input goes through this same thread.
    await setImmediate();
    return bestFeats(db, record, filter);
  };
  return {
    ...teamFeats(countedMatches(db, filter)),
    longestGame: await best('longestGame'),
    fastestGoal: await best('fastestGoal'),
    hardestShot: (await best('hardestShot')).map((feat) => ({ ...feat, figure: kmh(feat.figure) })),
    goals: await best('goals'),
    assists: await best('assists'),
    points: await best('points'),
    saves: await best('saves'),
  };
}
