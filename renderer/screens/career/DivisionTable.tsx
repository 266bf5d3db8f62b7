import type { ReactNode } from 'react';
import { type Division, fateOf } from '../../../core/career/league.ts';
import type { DivisionSeason } from '../../../core/career/season.ts';
import type { Standing } from '../../../core/tournament/standings.ts';
import { t } from '../../app/text.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { StandingsTable } from '../tournament/standings/StandingsTable.tsx';

export const FATE_TONES = { champion: 'gold', promoted: 'good', stayed: undefined, relegated: 'bad' } as const;
const FATE_ICONS = { champion: 'trophy', promoted: 'up', relegated: 'down' } as const;

interface DivisionTableProps {
  division: Division;
  table: DivisionSeason;
  compact?: boolean;
}

/** The standings, with the zones that go up and down and the player's club picked out. */
export function DivisionTable({ division, table, compact }: DivisionTableProps): ReactNode {
  const standings = table.standings.map((row) => ({ ...row, mark: null, need: null, goesTo: null }));
  const note = ({ rank, entrant }: Standing): ReactNode => {
    const fate = fateOf(division, rank);
    return (
      <span className="career-zone" data-fate={fate} data-own={entrant.person !== null}>
        {fate !== 'stayed' && (
          <>
            <Icon name={FATE_ICONS[fate]} />
            {t(`career.zone.${fate}`)}
          </>
        )}
      </span>
    );
  };
  return (
    <Panel title={t(`career.division.${division}`)} className="career-table">
      <StandingsTable rows={standings} rules={table.rules} detail={compact ? 'short' : 'full'} note={note} />
    </Panel>
  );
}
