import { type ReactNode, useState } from 'react';
import { DATE_ORDERS, ENCODINGS, type ImportOptions, type ImportPreview } from '../../../core/import/request.ts';
import { MAX_NAME_LENGTH, type Team } from '../../../core/teams/team.ts';
import { RULE_BOOKS } from '../../../core/tournament/rules.ts';
import { nameOf, t } from '../../app/text.ts';
import { Choice, Field, Select, Switch } from '../../ui/Field.tsx';

interface OptionsProps {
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

export function ResultsOptions({
  options,
  edit,
  preview,
  tournaments,
}: OptionsProps & { tournaments: string[] }): ReactNode {
  const [isNew, setNew] = useState(!tournaments.includes(options.tournament ?? ''));
  const asksForOrder = preview?.problems.some(({ cause }) => cause.key === 'rosters.import.cell.dateOrder');
  return (
    <>
      <Select
        label={t('rosters.import.tournament')}
        options={[
          { value: undefined, label: t('rosters.import.newTournament') },
          ...tournaments.map((name) => ({ value: name, label: name })),
        ]}
        value={isNew ? undefined : options.tournament}
        onChange={(tournament) => {
          setNew(tournament === undefined);
          edit({ tournament, book: undefined });
        }}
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
            value={options.book ?? 'iihf'}
            onChange={(book) => edit({ book })}
          />
        </>
      )}
      {(asksForOrder || options.dateOrder) && (
        <Choice
          label={t('rosters.import.dateOrder.label')}
          options={DATE_ORDERS.map((value) => ({ value, label: t(`rosters.import.dateOrder.${value}`) }))}
          value={options.dateOrder}
          onChange={(dateOrder) => edit({ dateOrder })}
        />
      )}
      {Boolean(preview?.counts.setAside) && (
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
  return (
    <>
      <Switch
        label={t('rosters.import.hasHeader')}
        checked={!options.headerless}
        onChange={(hasHeader) => edit({ headerless: !hasHeader })}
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
