import type { ReactNode } from 'react';
import { scoringLeaders } from '../../../core/stats/leaders.ts';
import type { PlayerRow } from '../../../core/stats/player-rows.ts';
import type { Ranked } from '../../../core/stats/ranking.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { nameColumn, numberColumns } from '../../ui/tables/columns.tsx';
import { PlayerLink } from '../../ui/tables/links.tsx';
import { StatsTable } from '../../ui/tables/StatsTable.tsx';

/** A tournament's best scorers, as a bare table. */
export function Leaders({ tournamentId, count = 5 }: { tournamentId: number; count?: number }): ReactNode {
  return (
    <Loaded query={useApi('playerTables', { tournamentId })}>
      {(tables) => {
        const leaders = scoringLeaders(tables).slice(0, count);
        if (leaders.length === 0) return <p className="muted">{t('stats.stars.noLeaders')}</p>;
        return (
          <StatsTable<Ranked<PlayerRow>>
            label={t('stats.stars.leaders')}
            columns={[
              ...numberColumns('rank'),
              { ...nameColumn(), cell: (row) => <PlayerLink player={row} team={row.team} /> },
              ...numberColumns('games', 'goals', 'assists', 'points'),
            ]}
            rows={leaders}
            keyField="points"
          />
        );
      }}
    </Loaded>
  );
}
