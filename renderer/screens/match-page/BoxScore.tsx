import type { ReactNode } from 'react';
import type { Side } from '../../../core/match/sides.ts';
import type { MatchPage } from '../../../core/stats/pages.ts';
import { type GoalieRow, goalieGame, type SkaterRow, skaterGame } from '../../../core/stats/player-rows.ts';
import { nameOf, t } from '../../app/text.ts';
import { Panel } from '../../ui/Panel.tsx';
import {
  forOneGame,
  goalieNumbers,
  nameColumn,
  numberColumns,
  positionColumn,
  type StatsColumn,
  shownTable,
  skaterNumbers,
} from '../../ui/tables/columns.tsx';
import { StatsTable } from '../../ui/tables/StatsTable.tsx';
import { ExportButton } from '../export/ExportButton.tsx';

export function BoxScore({ page: { match, lines }, side }: { page: MatchPage; side: Side }): ReactNode {
  const team = match.teams[side];
  const own = lines.filter((line) => line.side === side);
  if (own.length === 0) return null;
  const skaters = own.filter(({ role }) => role === 'skater').map((line) => skaterGame(line, team));
  const goalies = own.filter(({ role }) => role === 'goalie').map((line) => goalieGame(line, team));
  const who = [...numberColumns('number'), nameColumn()];
  const skaterColumns: StatsColumn<SkaterRow>[] = [...who, positionColumn(), ...forOneGame(skaterNumbers())];
  const goalieColumns: StatsColumn<GoalieRow>[] = [...who, ...forOneGame(goalieNumbers())];
  // One file holds both tables, so a row is empty in the other role's columns.
  const columns = [...new Map([...skaterColumns, ...goalieColumns].map((column) => [column.field, column])).values()];
  const table = shownTable<Record<string, unknown>>(
    `${nameOf(match.teams.home)} - ${nameOf(match.teams.away)} - ${nameOf(team)}`,
    columns.map(({ field, title, shown }) => ({
      field,
      title,
      shown,
      value: (row) => (row[field] ?? null) as string | number | null,
    })),
    [...skaters, ...goalies].map((row) => ({ ...row, name: nameColumn().value(row) })),
  );
  return (
    <Panel title={nameOf(team)} actions={<ExportButton table={table} />}>
      {skaters.length > 0 && (
        <StatsTable
          label={`${nameOf(team)}: ${t('stats.skaters')}`}
          columns={skaterColumns}
          rows={skaters}
          keyField="points"
        />
      )}
      {goalies.length > 0 && (
        <StatsTable
          label={`${nameOf(team)}: ${t('stats.goalies')}`}
          columns={goalieColumns}
          rows={goalies}
          keyField="savePercentage"
        />
      )}
    </Panel>
  );
}
