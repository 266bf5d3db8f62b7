import type { ReactNode } from 'react';
import { rowsOn } from '../../../core/api/page.ts';
import type { MatchFilter, PlayerQuery } from '../../../core/stats/filter.ts';
import { arrangeGoalies, arrangeSkaters, GOALIE_SORTINGS, SKATER_SORTINGS } from '../../../core/stats/leaders.ts';
import type { PlayerRow, PlayerTables } from '../../../core/stats/player-rows.ts';
import type { Ranked, Sortings } from '../../../core/stats/ranking.ts';
import { MAX_NAME_LENGTH, type Team } from '../../../core/teams/team.ts';
import { STAGES } from '../../../core/tournament/stage.ts';
import { useApi } from '../../app/api.ts';
import { language, nameOf, t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Field, Select } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import {
  goalieNumbers,
  nameColumn,
  numberColumns,
  positionColumn,
  type StatsColumn,
  skaterNumbers,
  teamColumn,
} from '../../ui/tables/columns.tsx';
import { Pager, usePage } from '../../ui/tables/Pager.tsx';
import { useRemembered } from '../../ui/tables/remembered.ts';
import { StatsTable } from '../../ui/tables/StatsTable.tsx';
import { Unfolding } from '../../ui/Unfolding.tsx';
import { ExportButton } from '../export/ExportButton.tsx';

type Narrowing = Pick<PlayerQuery, 'teamId' | 'stage' | 'search'> & { position?: PlayerQuery['position'] | 'G' };

/** The skaters' and goalies' tables of the matches in `within`, under their search and filters. */
export function PlayerPanels({ within }: { within: MatchFilter }): ReactNode {
  const list = `players ${JSON.stringify(within)}`;
  const [narrowing, setNarrowing] = useRemembered<Narrowing>(list, {});
  const { teamId = within.teamId, stage, search, position } = narrowing;
  const filter = { ...within, teamId, stage };
  const tables = useApi('playerTables', filter, { keepPrevious: true });
  const panels = (all: PlayerTables): ReactNode => {
    const query = { ...filter, search, position: position === 'G' ? undefined : position };
    const hasSkaters = position !== 'G' && arrangeSkaters(all.skaters, query).length > 0;
    const hasGoalies = !query.position && arrangeGoalies(all.goalies, query).length > 0;
    if (!hasSkaters && !hasGoalies)
      return Object.values(narrowing).some(Boolean) ? <NothingFits onClear={() => setNarrowing({})} /> : <NoStars />;
    const who = [...numberColumns('number'), nameColumn(), teamColumn()];
    return (
      <Unfolding>
        {hasSkaters && (
          <RankedPanel
            what="skaters"
            list={list}
            query={query}
            sortings={SKATER_SORTINGS}
            columns={[...who, positionColumn(), ...skaterNumbers()]}
            arrange={(view) => arrangeSkaters(all.skaters, view)}
          />
        )}
        {hasGoalies && (
          <RankedPanel
            what="goalies"
            list={list}
            query={query}
            sortings={GOALIE_SORTINGS}
            columns={[...who, ...goalieNumbers()]}
            arrange={(view) => arrangeGoalies(all.goalies, view)}
            note={all.goalies.some((row) => !row.qualified) ? t('stats.stars.unranked') : undefined}
          />
        )}
      </Unfolding>
    );
  };
  return (
    <>
      <Unfolding>
        <PlayerFilters within={within} narrowing={narrowing} onChange={setNarrowing} />
      </Unfolding>
      <Loaded query={tables}>{panels}</Loaded>
    </>
  );
}

export function NoStars(): ReactNode {
  return <Empty icon="star" title={t('stats.stars.none')} text={t('stats.stars.noneText')} />;
}

export function NothingFits({ onClear }: { onClear: () => void }): ReactNode {
  return (
    <Empty icon="search" title={t('stats.filter.nothing')} text={t('stats.filter.nothingText')}>
      <Button onClick={onClear}>{t('stats.filter.clear')}</Button>
    </Empty>
  );
}

interface TeamSelectProps {
  teams: readonly Team[];
  value: number | undefined;
  onChange: (teamId: number | undefined) => void;
}

export function TeamSelect({ teams, ...select }: TeamSelectProps): ReactNode {
  const options = teams.map((team) => ({ value: team.id, label: nameOf(team) }));
  options.sort((a, b) => a.label.localeCompare(b.label, language));
  return (
    <Select
      label={t('stats.heading.team')}
      options={[{ value: undefined, label: t('stats.filter.allTeams') }, ...options]}
      {...select}
    />
  );
}

interface PlayerFiltersProps {
  within: MatchFilter;
  narrowing: Narrowing;
  onChange: (narrowing: Narrowing) => void;
}

function PlayerFilters({ within, narrowing, onChange }: PlayerFiltersProps): ReactNode {
  const isOneTeam = within.teamId !== undefined;
  const { teams = [] } = useApi('historyChoices', within, { keepPrevious: true, enabled: !isOneTeam }).data ?? {};
  return (
    <div className="stats-filters">
      <Field label={t('stats.filter.search')}>
        <input
          type="search"
          maxLength={MAX_NAME_LENGTH}
          value={narrowing.search ?? ''}
          onChange={(event) => onChange({ ...narrowing, search: event.target.value })}
        />
      </Field>
      {!isOneTeam && (
        <TeamSelect teams={teams} value={narrowing.teamId} onChange={(teamId) => onChange({ ...narrowing, teamId })} />
      )}
      <Select<Narrowing['position']>
        label={t('stats.heading.position')}
        options={[
          { value: undefined, label: t('stats.filter.allPositions') },
          ...(['G', 'D', 'F', 'C', 'LW', 'RW'] as const).map((value) => ({ value, label: t(`app.position.${value}`) })),
        ]}
        value={narrowing.position}
        onChange={(position) => onChange({ ...narrowing, position })}
      />
      <Select<Narrowing['stage']>
        label={t('stats.heading.stage')}
        options={[
          { value: undefined, label: t('stats.filter.allStages') },
          ...STAGES.map((value) => ({ value, label: t(`app.stage.${value}`) })),
          { value: 'playoffs', label: t('stats.filter.playoffs') },
        ]}
        value={narrowing.stage}
        onChange={(stage) => onChange({ ...narrowing, stage })}
      />
    </div>
  );
}

interface RankedPanelProps<Row> {
  what: 'skaters' | 'goalies';
  list: string;
  query: PlayerQuery;
  sortings: Sortings<Row>;
  columns: StatsColumn<Row>[];
  arrange: (query: PlayerQuery) => Ranked<Row>[];
  note?: string;
}

function RankedPanel<Row extends PlayerRow>({
  what,
  list,
  query,
  sortings,
  columns,
  arrange,
  note,
}: RankedPanelProps<Row>): ReactNode {
  const [order, onOrder] = useRemembered(`order of ${what} ${list}`, { by: sortings.usual, reversed: false });
  const filter = { ...query, order };
  const rows = arrange(filter);
  const page = usePage(`${what} ${list}`, filter, rows.length);
  const title = t(`stats.${what}`);
  return (
    <Panel
      title={title}
      actions={
        <>
          <Pager page={page} table={title} />
          <ExportButton table={{ what, filter }} />
        </>
      }
    >
      <StatsTable<Ranked<Row>>
        label={title}
        columns={[...numberColumns('rank'), ...columns]}
        rows={rowsOn(page, rows)}
        ordering={{ order, onOrder, firstDirection: (field) => sortings.byColumn[field]?.direction }}
      />
      {note && <small className="muted">{note}</small>}
    </Panel>
  );
}
