import type { ReactNode } from 'react';
import { rowsOn } from '../../../core/api/page.ts';
import type { EveningResult, SeasonRow, SeasonView } from '../../../core/season/ranking.ts';
import { api } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { type StatsColumn, shownTable } from '../../ui/tables/columns.tsx';
import { Pager, usePage } from '../../ui/tables/Pager.tsx';
import { StatsTable } from '../../ui/tables/StatsTable.tsx';
import { ExportButton } from '../export/ExportButton.tsx';
import { announceSaved } from '../export/save.ts';

export function Ranking({ season }: { season: SeasonView }): ReactNode {
  const { id: seasonId, name, rows, best } = season;
  const title = t('hall.page.section.ranking');
  const page = usePage(`season ${seasonId}`, null, rows.length);
  const columns = columnsOf(season);
  const actions = (
    <>
      <Pager page={page} table={title} />
      <Button
        size="small"
        icon="print"
        onClick={() => announceSaved(() => api.saveTablePdf({ what: 'ranking', seasonId }))}
      >
        PDF
      </Button>
      <ExportButton table={shownTable(`${name} - ${title}`, columns, rows)} />
    </>
  );
  return (
    <Panel title={title} actions={actions}>
      <StatsTable label={title} columns={columns} rows={rowsOn(page, rows)} keyField="points" />
      {best !== null && <small className="muted">{t('hall.page.dropped')}</small>}
    </Panel>
  );
}

function columnsOf({ evenings }: SeasonView): StatsColumn<SeasonRow>[] {
  return [
    ...(['rank', 'name', 'points', 'counted', 'played', 'wins'] as const).map((field) => ({
      field,
      title: t(`sharing.field.${field}`),
      isText: field === 'name',
      value: (row: SeasonRow) => row[field],
    })),
    ...evenings.map(({ name }, index) => ({
      field: `tournament${index + 1}`,
      title: String(index + 1),
      explanation: name,
      value: ({ results: { [index]: result } }: SeasonRow) =>
        result?.dropped ? `(${result.points})` : (result?.points ?? null),
      cell: ({ results: { [index]: result } }: SeasonRow) => result && <Points {...result} />,
    })),
  ];
}

function Points({ points, place, dropped }: EveningResult): ReactNode {
  const title = t('club.stars.place', { place });
  if (dropped)
    return (
      <s className="muted" title={title}>
        ({points})
      </s>
    );
  return (
    <span className={place === 1 ? 'season-win' : undefined} title={title}>
      {points}
    </span>
  );
}
