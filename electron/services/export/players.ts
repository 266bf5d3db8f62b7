import { tabulate } from '../../../core/export/fields.ts';
import type { ExportTable } from '../../../core/export/table.ts';
import type { MatchFilter, PlayerQuery } from '../../../core/stats/filter.ts';
import type { PlayerRow } from '../../../core/stats/player-rows.ts';
import { statisticsOf } from '../../../core/stats/statistics.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import type { Translate } from '../../../core/text/translate.ts';
import type { Db } from '../../../db/connection.ts';
import { awardsIn, goalieTable, skaterTable } from '../history/leaders.ts';
import { isAbout } from './subject.ts';

const WHO = ['name', 'team', 'number'] as const;
const ALL_STAR = ['games', 'goals', 'assists', 'points', 'savePercentage', 'gameScore', 'saves'] as const;

function named<Row extends PlayerRow>(t: Translate, row: Row): Omit<Row, 'team'> & { name: string; team: string } {
  return { ...row, name: playerName(t, row.name), team: teamLabel(row.team) };
}

export function skatersExport(db: Db, t: Translate, query: PlayerQuery): ExportTable {
  const rows = skaterTable(db, query).map((row) => named(t, row));
  return tabulate(t, 'skaters', ['rank', ...WHO, 'position', ...statisticsOf('skater')], rows);
}

export function goaliesExport(db: Db, t: Translate, query: PlayerQuery): ExportTable {
  const rows = goalieTable(db, query).map((row) => named(t, row));
  return tabulate(t, 'goalies', ['rank', ...WHO, ...statisticsOf('goalie')], rows);
}

/** A team's part of the all-star team is those of its players who made it, not its own best six. */
export function allStarsExport(db: Db, t: Translate, { teamId, ...filter }: MatchFilter): ExportTable {
  const rows = awardsIn(db, filter)
    .allStars.filter(({ team }) => isAbout({ teamId }, team))
    .map((row) => ({ saves: null, savePercentage: null, ...named(t, row) }));
  return tabulate(t, 'all-stars', [...WHO, 'position', ...ALL_STAR], rows);
}
