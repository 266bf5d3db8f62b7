import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ImportKind } from '../../../core/import/fields.ts';
import type { Destination, ImportOptions } from '../../../core/import/request.ts';
import type { Route } from '../../../core/route.ts';
import { MAX_NAME_LENGTH, type Team } from '../../../core/teams/team.ts';
import { say } from '../../../core/text/translate.ts';
import { api } from '../../app/api.ts';
import { goBack, replaceRoute } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { messageOf, toast } from '../../ui/toast.ts';
import { Account, Strangers } from './Account.tsx';
import { Changes, Problems } from './Changes.tsx';
import { Columns } from './Columns.tsx';
import { FileOptions, RosterOptions, TournamentOptions } from './Options.tsx';
import { type Source, sourceName } from './source.ts';

interface PreviewProps {
  source: Source & { id: string };
  kind: ImportKind;
  teams: Team[];
  tournaments: string[];
  /** The team or tournament whose screen the user came from. */
  team?: string;
  tournament?: string;
}

/** One file, read again after each of the user's choices, up to the moment that it is imported. */
export function Preview({ source, kind, teams, tournaments, team, tournament }: PreviewProps): ReactNode {
  const fileName = sourceName(source)
    .replace(/\.\w+$/, '')
    .slice(0, MAX_NAME_LENGTH);
  const usual = { roster: undefined, entrants: undefined, results: fileName, goals: tournaments[0] };
  const [chosen, setChosen] = useState<ImportOptions>({
    kind,
    team,
    tournament: tournament ?? usual[kind],
    isNew: !tournament && kind === 'results',
  });
  const edit = (changes: Partial<ImportOptions>): void => setChosen({ ...chosen, ...changes });
  const request = { bytes: source.bytes, options: { ...chosen, tournament: chosen.tournament?.trim() || undefined } };
  // Not `useApi`, whose key would hold the whole file.
  const query = useQuery({
    queryKey: ['previewImport', source.id, chosen],
    queryFn: () => api.previewImport(request),
    placeholderData: keepPreviousData,
  });
  const run = useMutation({
    mutationFn: () => api.runImport(request),
    onSuccess: ({ destination }) => {
      toast(t('rosters.import.done'));
      const isWhereItBegan =
        kind === 'roster' ? team && chosen.team === team : tournament && chosen.tournament === tournament;
      if (isWhereItBegan) goBack();
      else replaceRoute(routeTo(destination));
    },
  });
  const preview = query.data;
  const failure = query.error ?? run.error;
  const counts = preview?.counts;
  const isReady = counts?.problems === 0 && counts.add + counts.change + counts.retire > 0;
  return (
    <>
      {failure && (
        <p className="problem" role="alert">
          {messageOf(failure)}
        </p>
      )}
      {query.isPending && (
        <p className="loading" role="status">
          {t('app.loading')}
        </p>
      )}
      {(preview || chosen.encoding) && (
        <div className="import-options">
          {kind === 'roster' ? (
            <RosterOptions options={chosen} edit={edit} teams={teams} />
          ) : (
            <TournamentOptions options={chosen} edit={edit} tournaments={tournaments} preview={preview} />
          )}
          <Button
            look="primary"
            icon="import"
            disabled={!isReady || query.isPlaceholderData || run.isPending || run.isSuccess}
            onClick={() => run.mutate()}
          >
            {t('rosters.import.go')}
          </Button>
        </div>
      )}
      {preview && <Problems preview={preview} options={chosen} edit={edit} />}
      {[...(preview?.notes.entries() ?? [])].map(([index, note]) => (
        <p key={index}>{say(t, note)}</p>
      ))}
      {(preview || chosen.encoding) && (
        <Panel
          title={t('rosters.import.columns')}
          actions={<FileOptions options={chosen} edit={edit} preview={preview} />}
        >
          {preview && (
            <Columns
              kind={kind}
              columns={preview.columns}
              pinned={chosen.columns}
              onChange={(columns) => edit({ columns })}
            />
          )}
        </Panel>
      )}
      {preview && (
        <>
          <Strangers preview={preview} options={chosen} edit={edit} />
          <Account preview={preview} options={chosen} edit={edit} />
          <Changes preview={preview} options={chosen} edit={edit} />
        </>
      )}
    </>
  );
}

function routeTo(destination: Destination): Route {
  if ('tournamentId' in destination) return { screen: 'tournament', ...destination };
  if ('members' in destination) return { screen: 'club' };
  return destination.teamId ? { screen: 'roster', teamId: destination.teamId } : { screen: 'teams' };
}
