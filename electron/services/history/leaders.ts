import { type Awards, awardsOf } from '../../../core/stats/awards.ts';
import type { MatchFilter, PlayerQuery } from '../../../core/stats/filter.ts';
import { arrangeGoalies, arrangeSkaters } from '../../../core/stats/leaders.ts';
import type { GoalieRow, PlayerTables, SkaterRow } from '../../../core/stats/player-rows.ts';
import type { Ranked } from '../../../core/stats/ranking.ts';
import type { Db } from '../../../db/connection.ts';
import { goalieTotals, skaterTotals } from '../../../db/player-totals.ts';

/** Everyone's totals in no order. The window arranges them itself, with the same code as the two tables below. */
export function playerTables(db: Db, filter: MatchFilter): PlayerTables {
  return { skaters: skaterTotals(db, filter), goalies: goalieTotals(db, filter) };
}

export function skaterTable(db: Db, query: PlayerQuery): Ranked<SkaterRow>[] {
  return arrangeSkaters(skaterTotals(db, query), query);
}

export function goalieTable(db: Db, query: PlayerQuery): Ranked<GoalieRow>[] {
  return arrangeGoalies(goalieTotals(db, query), query);
}

export function awardsIn(db: Db, filter: MatchFilter): Awards {
  return awardsOf(playerTables(db, filter));
}
