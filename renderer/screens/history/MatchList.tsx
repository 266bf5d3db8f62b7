import type { ReactNode } from 'react';
import type { Side } from '../../../core/match/sides.ts';
import type { MatchFilter, MatchQuery } from '../../../core/stats/filter.ts';
import type { MatchRow } from '../../../core/stats/match-row.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Field, Select } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { StatsColumn } from '../../ui/tables/columns.tsx';
import { PeopleLinks, TeamLink } from '../../ui/tables/links.tsx';
import { gamesText } from '../../ui/tables/numbers.ts';
import { askedFor, Pager, usePage } from '../../ui/tables/Pager.tsx';
import { useRemembered } from '../../ui/tables/remembered.ts';
import { StatsTable } from '../../ui/tables/StatsTable.tsx';
import { Unfolding, useUnfolded } from '../../ui/Unfolding.tsx';
import { ExportButton } from '../export/ExportButton.tsx';
import { NothingFits, TeamSelect } from '../stars/PlayerPanels.tsx';
import { dateColumn, ScoreLink, tournamentColumn } from './match-columns.tsx';

const OPTIONS_A_STEP = 100;

/** The matches in `within`, under their filters. Only the open page is ever fetched. */
export function MatchList({ within }: { within: MatchFilter }): ReactNode {
  const list = `matches ${JSON.stringify(within)}`;
  const [narrowing, setNarrowing] = useRemembered<MatchQuery>(list, {});
  const query = { ...narrowing, ...within };
  const total = useApi('matchCount', query, { keepPrevious: true }).data;
  const page = usePage(list, query, total ?? 0);
  const matches = useApi(
    'matchList',
    { query, page: askedFor(page) },
    { keepPrevious: true, enabled: total !== undefined },
  );
  const title = t('stats.history.matches');
  return (
    <>
      <Unfolding>
        <MatchFilters within={within} narrowing={narrowing} onChange={setNarrowing} />
      </Unfolding>
      <Loaded query={matches}>
        {(rows) =>
          total === 0 ? (
            <NothingFits onClear={() => setNarrowing({})} />
          ) : (
            <Panel
              title={gamesText(page.total)}
              className="history-matches"
              actions={
                <>
                  <Pager page={page} table={title} />
                  <ExportButton table={{ what: 'matches', filter: query }} />
                </>
              }
            >
              <StatsTable
                label={title}
                columns={matchColumns()}
                rows={rows}
                keyField=""
                ordering={{
                  order: { by: 'date', reversed: query.oldestFirst ?? false },
                  firstDirection: (field) => (field === 'date' ? 'descending' : undefined),
                  onOrder: ({ reversed }) => setNarrowing({ ...narrowing, oldestFirst: reversed }),
                }}
              />
            </Panel>
          )
        }
      </Loaded>
    </>
  );
}

function matchColumns(): StatsColumn<MatchRow>[] {
  const column = (field: string, title: string, cell: (match: MatchRow) => ReactNode): StatsColumn<MatchRow> => ({
    field,
    title,
    isText: true,
    value: () => null,
    cell,
  });
  const sideColumn = (side: Side): StatsColumn<MatchRow> =>
    column(side, t(`app.side.${side}`), (match) => (
      <div className="history-side">
        <TeamLink team={match.teams[side]} />
        <PeopleLinks match={match} side={side} />
      </div>
    ));
  return [
    dateColumn(),
    tournamentColumn(),
    column('stage', t('stats.heading.stage'), (match) => (
      <>
        {match.stage && t(`app.stage.${match.stage}`)} <MatchMark match={match} />
      </>
    )),
    sideColumn('home'),
    column('score', t('stats.heading.score'), (match) => <ScoreLink match={match} />),
    sideColumn('away'),
  ];
}

function MatchMark({ match: { status, source } }: { match: MatchRow }): ReactNode {
  if (status !== 'counted')
    return (
      <span className="badge" data-tone="bad">
        {t(`stats.status.${status}`)}
      </span>
    );
  return source === 'forfeit' && <span className="badge">{t('stats.source.forfeit')}</span>;
}

interface MatchFiltersProps {
  within: MatchFilter;
  narrowing: MatchQuery;
  onChange: (narrowing: MatchQuery) => void;
}

function MatchFilters({ within, narrowing, onChange }: MatchFiltersProps): ReactNode {
  const { tournaments = [], teams = [], people = [] } = useApi('historyChoices', within).data ?? {};
  const listed = useUnfolded(tournaments, OPTIONS_A_STEP);
  const narrow = (change: MatchQuery): void => onChange({ ...narrowing, ...change });
  return (
    <div className="stats-filters">
      <Select
        label={t('stats.heading.tournament')}
        options={[
          { value: undefined, label: t('stats.filter.allTournaments') },
          ...listed.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={narrowing.tournamentId}
        onChange={(tournamentId) => narrow({ tournamentId })}
      />
      {!within.teamId && (
        <TeamSelect teams={teams} value={narrowing.teamId} onChange={(teamId) => narrow({ teamId })} />
      )}
      {!within.person && (
        <Select
          label={t('stats.heading.person')}
          options={[
            { value: undefined, label: t('stats.filter.everyone') },
            ...people.map((value) => ({ value, label: value })),
          ]}
          value={narrowing.person}
          onChange={(person) => narrow({ person })}
        />
      )}
      {(['from', 'to'] as const).map((end) => (
        <Field key={end} label={t(`stats.filter.${end}`)}>
          {/* The limit keeps the year to four digits. */}
          <input
            type="date"
            max="9999-12-31"
            value={narrowing[end] ?? ''}
            onChange={(event) => narrow({ [end]: event.target.value || undefined })}
          />
        </Field>
      ))}
      <Button look="quiet" icon="close" aria-label={t('stats.filter.clear')} onClick={() => onChange({})} />
    </div>
  );
}
