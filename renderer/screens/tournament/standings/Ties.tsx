import './standings.css';
import type { ReactNode } from 'react';
import { stepsSentence } from '../../../../core/tournament/explanation.ts';
import type { StandingRow } from '../../../../core/tournament/view.ts';
import { language, nameOf, t } from '../../../app/text.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { EntrantName } from '../entrants/EntrantName.tsx';
import { TallyCells, TallyHeadings } from './StandingsTable.tsx';

const COLUMNS = ['played', 'goals', 'goalDifference', 'points'] as const;

interface TiesProps {
  rows: readonly StandingRow[];
  actions?: (level: StandingRow[]) => ReactNode;
}

/** A panel for each set of teams level on points: the steps that parted them, and the table of their own games. */
export function Ties({ rows: standings, actions }: TiesProps): ReactNode {
  if (standings.every((row) => row.played === 0)) return null;
  const tied = standings.filter((row) => row.tieBreak !== null);
  return [...Map.groupBy(tied, (row) => row.points)].map(([points, rows]) => {
    const told = Map.groupBy(rows, (row) => stepsSentence(t, row));
    return (
      <Panel key={points} title={t('desk.standings.levelOn', { count: points })} actions={actions?.(rows)}>
        <table className="table standings" aria-label={t('desk.standings.amongThem')}>
          <thead>
            <tr>
              <th scope="col" colSpan={2}>
                {t('desk.standings.amongThem')}
              </th>
              <TallyHeadings columns={COLUMNS} />
            </tr>
          </thead>
          <tbody>
            {rows[0]?.tieBreak?.table.map((tally, index) => (
              <tr key={tally.entrant.team.id}>
                <td className="number headline">{rows[index]?.rank}</td>
                <th scope="row" className="standings-team">
                  <EntrantName entrant={tally.entrant} />
                </th>
                <TallyCells tally={tally} columns={COLUMNS} />
              </tr>
            ))}
          </tbody>
        </table>
        {[...told].map(([sentence, about]) => (
          <p key={sentence}>
            {told.size > 1 && (
              <strong>
                {new Intl.ListFormat(language).format(about.map(({ entrant }) => nameOf(entrant.team)))}.{' '}
              </strong>
            )}
            {sentence}
          </p>
        ))}
      </Panel>
    );
  });
}
