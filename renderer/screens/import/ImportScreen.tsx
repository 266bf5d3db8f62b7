import { type ReactNode, useCallback, useState } from 'react';
import { IMPORT_KINDS, type ImportKind } from '../../../core/import/fields.ts';
import type { ScreenParams } from '../../../core/route.ts';
import { api, useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Choice } from '../../ui/Field.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { attempt } from '../../ui/toast.ts';
import { Preview } from './Preview.tsx';
import { type Source, sourceName, useDropAndPaste } from './source.ts';
import './import.css';

export default function ImportScreen({ kind: firstKind, teamId, tournamentId }: ScreenParams['import']): ReactNode {
  const [kind, setKind] = useState<ImportKind>(firstKind ?? (tournamentId ? 'results' : 'roster'));
  const [source, setSource] = useState<(Source & { id: string }) | null>(null);
  const open = useCallback((next: Source) => setSource({ ...next, id: crypto.randomUUID() }), []);
  const isOver = useDropAndPaste(open);
  const teams = useApi('teams', undefined).data;
  const tournaments = useApi('tournamentNames', undefined).data;
  const choose = async (): Promise<void> => {
    const file = await attempt(api.chooseImportFile);
    if (file) open(file);
  };
  const actions = (
    <>
      <Choice
        bare
        label={t('rosters.import.kind.label')}
        options={IMPORT_KINDS.map((value) => ({ value, label: t(`rosters.import.kind.${value}`) }))}
        value={kind}
        onChange={setKind}
      />
      {source && <Button onClick={choose}>{t('rosters.import.another')}</Button>}
    </>
  );
  return (
    <Screen
      title={t('rosters.import.title')}
      subtitle={source && <div className="truncated">{sourceName(source)}</div>}
      actions={actions}
    >
      {source && teams && tournaments ? (
        <Preview
          key={source.id + kind}
          source={source}
          kind={kind}
          teams={teams}
          tournaments={tournaments.map(({ name }) => name)}
          team={teams.find(({ id }) => id === teamId)?.name}
          tournament={tournaments.find(({ id }) => id === tournamentId)?.name}
        />
      ) : (
        <div className="import-drop" data-over={isOver}>
          <Empty icon="import" title={t('rosters.import.drop')} text={t('rosters.import.dropText')}>
            <Button look="primary" size="large" onClick={choose}>
              {t('rosters.import.choose')}
            </Button>
          </Empty>
          <Example kind={kind} />
        </div>
      )}
    </Screen>
  );
}

function Example({ kind }: { kind: ImportKind }): ReactNode {
  const [header = [], ...rows] = t(`rosters.import.example.${kind}`)
    .split('\n')
    .map((line) => line.split(','));
  return (
    <table className="table import-example">
      <caption className="caption">{t('rosters.import.example.title')}</caption>
      <thead>
        <tr>
          {header.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr key={cells.join()}>
            {cells.map((cell) => (
              <td key={cell}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
