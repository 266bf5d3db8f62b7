import type { ReactNode } from 'react';
import { HEADER_SEARCH_ROWS } from '../../../core/import/header.ts';
import {
  DATE_ORDERS,
  ENCODINGS,
  type ImportOptions,
  type ImportPreview,
  SCORE_ORDERS,
} from '../../../core/import/request.ts';
import { MAX_NAME_LENGTH, type Team } from '../../../core/teams/team.ts';
import type { TextKey } from '../../../core/text/translate.ts';
import { RULE_BOOKS } from '../../../core/tournament/rules.ts';
import { nameOf, t } from '../../app/text.ts';
import { Choice, Field, Select, Switch } from '../../ui/Field.tsx';

export interface OptionsProps {
  options: ImportOptions;
  edit: (changes: Partial<ImportOptions>) => void;
  preview?: ImportPreview;
}

export function RosterOptions({ options, edit, teams }: OptionsProps & { teams: Team[] }): ReactNode {
  return (
    <>
      <Select
        label={t('rosters.import.team')}
        options={[
          { value: undefined, label: t('rosters.import.teamsOfFile') },
          ...teams.map((team) => ({ value: team.name, label: nameOf(team) })),
        ]}
        value={options.team}
        onChange={(team) => edit({ team })}
      />
      <Switch
        label={t('rosters.import.replace')}
        checked={options.replace ?? false}
        onChange={(replace) => edit({ replace })}
      />
    </>
  );
}

export function TournamentOptions({
  options,
  edit,
  preview,
  tournaments,
}: OptionsProps & { tournaments: string[] }): ReactNode {
  const { kind, isNew } = options;
  const asksFor = (key: TextKey): boolean => preview?.problems.some(({ cause }) => cause.key === key) ?? false;
  return (
    <>
      <Select
        label={t('rosters.import.tournament')}
        options={[
          ...(kind === 'entrants' ? [{ value: undefined, label: t('rosters.import.membersOnly') }] : []),
          ...(kind === 'goals' ? [] : [{ value: null, label: t('rosters.import.newTournament') }]),
          ...tournaments.map((name) => ({ value: name, label: name })),
        ]}
        value={isNew ? null : options.tournament}
        onChange={(name) => edit({ tournament: name ?? undefined, isNew: name === null, book: undefined })}
      />
      {isNew && (
        <>
          <Field label={t('rosters.import.tournamentName')}>
            <input
              maxLength={MAX_NAME_LENGTH}
              value={options.tournament ?? ''}
              onChange={({ target }) => edit({ tournament: target.value })}
            />
          </Field>
          <Choice
            label={t('rosters.import.book.label')}
            options={RULE_BOOKS.map((value) => ({ value, label: t(`rosters.import.book.${value}`) }))}
            value={options.book ?? (kind === 'results' ? 'iihf' : 'table-hockey')}
            onChange={(book) => edit({ book })}
          />
          {kind === 'results' && (
            <Switch
              label={t('rosters.import.people')}
              checked={options.people ?? false}
              onChange={(people) => edit({ people })}
            />
          )}
        </>
      )}
      {(asksFor('rosters.import.problem.scoreOrder') || options.scoreOrder) && (
        <Choice
          label={t('rosters.import.scoreOrder.label')}
          options={SCORE_ORDERS.map((value) => ({ value, label: t(`rosters.import.scoreOrder.${value}`) }))}
          value={options.scoreOrder}
          onChange={(scoreOrder) => edit({ scoreOrder })}
        />
      )}
      {(asksFor('rosters.import.cell.dateOrder') || options.dateOrder) && (
        <Choice
          label={t('rosters.import.dateOrder.label')}
          options={DATE_ORDERS.map((value) => ({ value, label: t(`rosters.import.dateOrder.${value}`) }))}
          value={options.dateOrder}
          onChange={(dateOrder) => edit({ dateOrder })}
        />
      )}
      {kind === 'results' && Boolean(preview?.counts.setAside) && (
        <Switch
          label={t('rosters.import.setAside')}
          checked={options.setAside ?? false}
          onChange={(setAside) => edit({ setAside })}
        />
      )}
    </>
  );
}

/** How the bytes become a table. */
export function FileOptions({ options, edit, preview }: OptionsProps): ReactNode {
  const { readings = [], sheets = [], sheet } = preview ?? {};
  const encoding = options.encoding ?? preview?.encoding;
  const isInDoubt = preview?.problems.some(
    ({ cause: { key } }) =>
      key === 'rosters.import.problem.headerInDoubt' || key === 'rosters.import.problem.dataAbove',
  );
  return (
    <>
      <Select
        bare
        label={t('rosters.import.headerRow')}
        options={[
          // A header that is only a guess has to be confirmed.
          ...(isInDoubt ? [{ value: undefined, label: `${t('rosters.import.headerRow')}?` }] : []),
          { value: null, label: t('rosters.import.noHeader') },
          ...Array.from({ length: Math.min(preview?.rows ?? 0, HEADER_SEARCH_ROWS) }, (_, index) => ({
            value: index + 1,
            label: t('rosters.import.inRow', { row: index + 1 }),
          })),
        ]}
        value={isInDoubt ? undefined : (preview?.headerRow ?? null)}
        onChange={(row) => edit({ headerless: row === null, headerRow: row ?? undefined, columns: undefined })}
      />
      {sheets.length > 1 && (
        <Select
          bare
          label={t('rosters.import.sheet')}
          options={sheets.map((name) => ({ value: name, label: `${t('rosters.import.sheet')}: ${name}` }))}
          value={sheet}
          onChange={(next) => edit({ sheet: next, columns: undefined })}
        />
      )}
      {readings.length > 0 && (
        <Choice
          bare
          label={t('rosters.import.whichReading')}
          options={readings.map((reading) => ({ value: reading.encoding, label: reading.sample || reading.encoding }))}
          value={options.encoding}
          onChange={(next) => edit({ encoding: next })}
        />
      )}
      {encoding && (
        <Select
          bare
          label={t('rosters.import.encoding')}
          options={ENCODINGS.map((value) => ({ value, label: value.toUpperCase() }))}
          value={encoding}
          onChange={(next) => edit({ encoding: next })}
        />
      )}
    </>
  );
}
