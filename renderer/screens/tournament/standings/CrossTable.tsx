import './cross-table.css';
import type { ReactNode } from 'react';
import type { GroupView } from '../../../../core/tournament/view.ts';
import { nameOf, t } from '../../../app/text.ts';
import { TeamBadge } from '../../../art/TeamBadge.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { ExportButton } from '../../export/ExportButton.tsx';
import { EntrantName } from '../entrants/EntrantName.tsx';
import { entrantHeading } from '../phases.ts';
import { meetingsIn } from './meetings.ts';

/** Every pair's group games, read from the side of the row's team. */
export function CrossTable({ group }: { group: GroupView }): ReactNode {
  const teams = group.standings.map((row) => row.entrant);
  const between = meetingsIn(group);
  const title = t('desk.standings.crossTable');
  const columns = [entrantHeading(teams), ...teams.map(({ team }) => nameOf(team))];
  const table = {
    what: 'shown' as const,
    title,
    columns: columns.map((name, index) => ({ field: index === 0 ? 'team' : `versus${index}`, title: name })),
    rows: teams.map((one) => [
      nameOf(one.team),
      ...teams.map((other) =>
        between(one, other)
          .map(({ score }) => score)
          .join(', '),
      ),
    ]),
  };
  return (
    <Panel title={title} actions={<ExportButton table={table} />}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="cross-table" tabIndex={0}>
        <table className="table" aria-label={title}>
          <thead>
            <tr>
              <th scope="col">{entrantHeading(teams)}</th>
              {teams.map(({ team }, index) => (
                <th key={team.id} scope="col" title={nameOf(team)}>
                  <TeamBadge team={team} size={1.6} />
                  <div>{team.code ?? index + 1}</div>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {teams.map((one, index) => (
              <tr key={one.team.id}>
                <th scope="row">
                  <div>
                    <span className="headline">{index + 1}</span>
                    <EntrantName entrant={one} />
                  </div>
                </th>
                {teams.map((other) => (
                  <td key={other.team.id} data-own={one === other}>
                    {between(one, other).map(({ id, score, outcome }) => (
                      <div key={id} data-outcome={outcome}>
                        {score}
                      </div>
                    ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
