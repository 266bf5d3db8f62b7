import { type ReactNode, useEffect, useState } from 'react';
import type { StandingRow, TournamentView } from '../../../core/tournament/view.ts';
import { t } from '../../app/text.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Bracket } from '../tournament/bracket/Bracket.tsx';
import { StandingsTable } from '../tournament/standings/StandingsTable.tsx';

const TURN_SECONDS = 15;

/** More teams than this stand in two columns, with fewer figures. */
const MOST_IN_A_COLUMN = 14;
/** Up to so many rows have room for the person under the team. */
const MOST_WITH_TWO_LINES = 10;
/** So many rows fit at their own size. Fewer are enlarged, as far as the width allows; more are reduced. */
const ROWS_AT_FULL_SIZE = 13.5;
const GREATEST_ZOOM = { full: 1.15, halved: 1 };
const BRACKET_ZOOM: Record<number, number> = { 2: 1.6, 4: 1.1, 8: 0.88 };

/** The standings, which take turns with the bracket once the play-off is drawn. */
export function BoardTable({ view }: { view: TournamentView }): ReactNode {
  const isDrawn = view.bracket.some((series) => series.home.entrant);
  const [isBracketsTurn, setBracketsTurn] = useState(false);
  useEffect(() => {
    if (!isDrawn) return;
    const timer = setInterval(() => setBracketsTurn((turn) => !turn), TURN_SECONDS * 1000);
    return () => clearInterval(timer);
  }, [isDrawn]);
  return isDrawn && isBracketsTurn ? (
    <Panel title={t('sharing.playoff')} className="tv-main">
      <div className="tv-bracket" style={{ zoom: BRACKET_ZOOM[view.qualifiers] }}>
        <Bracket bracket={view.bracket} />
      </div>
    </Panel>
  ) : (
    <Panel title={t('sharing.table.standings')} className="tv-main">
      <Standings view={view} />
    </Panel>
  );
}

function Standings({ view }: { view: TournamentView }): ReactNode {
  const { standings } = view;
  const isHalved = standings.length > MOST_IN_A_COLUMN;
  const rows = isHalved ? Math.ceil(standings.length / 2) : standings.length;
  const zoom = Math.min(GREATEST_ZOOM[isHalved ? 'halved' : 'full'], ROWS_AT_FULL_SIZE / rows);
  return (
    <div
      className="tv-standings"
      data-roomy={rows <= MOST_WITH_TWO_LINES && !isHalved}
      style={{ zoom, ...{ '--rows': rows } }}
    >
      {isHalved ? (
        [0, rows].map((first) => (
          <StandingsTable
            key={first}
            rows={standings.slice(first, first + rows)}
            rules={view.rules}
            cuts={[view.qualifiers]}
            detail="short"
            note={markOf}
          />
        ))
      ) : (
        <StandingsTable rows={standings} rules={view.rules} cuts={[view.qualifiers]} note={markOf} />
      )}
    </div>
  );
}

/** A sign in place of the desk's word, which would crowd out the name. */
function markOf({ mark, entrant }: StandingRow): ReactNode {
  if (mark !== 'qualified' || entrant.withdrawal) return null;
  return (
    <span className="tv-through" role="img" aria-label={t('desk.table.qualified')}>
      <Icon name="check" />
    </span>
  );
}
