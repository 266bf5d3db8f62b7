import './cross-table.css';
import type { ReactNode } from 'react';
import { opponentOf, SIDES } from '../../../../core/match/sides.ts';
import { endingOf } from '../../../../core/tournament/game-line.ts';
import { outcomeFor } from '../../../../core/tournament/result.ts';
import type { Outcome } from '../../../../core/tournament/rules.ts';
import { type Entrant, isPlayed } from '../../../../core/tournament/tournament.ts';
import type { GroupView } from '../../../../core/tournament/view.ts';
import { nameOf, t } from '../../../app/text.ts';
import { TeamBadge } from '../../../art/TeamBadge.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { ExportButton } from '../../export/ExportButton.tsx';
import { EntrantName } from '../entrants/EntrantName.tsx';
import { entrantHeading } from '../phases.ts';

interface Meeting {
  id: number;
  score: string;
  outcome: Outcome;
}

/** Every pair's group games, read from the side of the row's team. */
export function CrossTable({ group }: { group: GroupView }): ReactNode {
  const teams = group.standings.map((row) => row.entrant);
  const meetings = meetingsIn(group);
  const between = (one: Entrant, other: Entrant): Meeting[] => meetings.get(keyOf(one, other)) ?? [];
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
                    <span className="figure">{index + 1}</span>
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

function meetingsIn({ fixtures }: GroupView): Map<string, (Meeting & { key: string })[]> {
  const seen = fixtures.filter(isPlayed).flatMap(({ id, result, ...game }) =>
    SIDES.map((side) => ({
      id,
      key: keyOf(game[side], game[opponentOf(side)]),
      score: `${result.score[side]}–${result.score[opponentOf(side)]} ${endingOf(t, result, 'mark')}`.trim(),
      outcome: outcomeFor(result, side),
    })),
  );
  return Map.groupBy(seen, ({ key }) => key);
}

function keyOf(one: Entrant, other: Entrant): string {
  return `${one.team.id} ${other.team.id}`;
}
