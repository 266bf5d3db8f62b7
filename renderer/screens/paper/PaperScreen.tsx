import { useTournament } from '../tournament/use-tournament.ts';
import './paper.css';
import './pen.css';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { StoredQuery } from '../../../core/export/query.ts';
import type { ScreenParams } from '../../../core/route.ts';
import { api, useApi } from '../../app/api.ts';
import { typefaceLoaded } from '../../art/paint-picture.ts';
import { messageOf } from '../../ui/toast.ts';
import { Masthead } from './Masthead.tsx';
import { TablePages } from './TablePages.tsx';
import { TournamentPages } from './TournamentPages.tsx';

/** What a hidden window prints: a tournament's document, a table, or the one and then the other. */
export default function PaperScreen(params: ScreenParams['paper']): ReactNode {
  return (
    <ErrorBoundary fallback={null} onError={(error) => void api.paperReady(messageOf(error).slice(0, 2000))}>
      <Pages {...params} />
    </ErrorBoundary>
  );
}

function Pages({ paper, table: query }: ScreenParams['paper']): ReactNode {
  const tournament = { tournamentId: paper?.tournamentId ?? 0 };
  const view = answerOf(useTournament(tournament.tournamentId, { enabled: Boolean(paper) }));
  const players = answerOf(useApi('playerTables', tournament, { enabled: Boolean(paper) }));
  const table = answerOf(useApi('paperTable', query as StoredQuery, { enabled: Boolean(query) }));
  const isWhole = Boolean((!paper || (view && players)) && (!query || table));
  useEffect(() => {
    if (isWhole) void reportReady();
  }, [isWhole]);
  if (!isWhole) return null;
  return (
    <main className="paper">
      {paper && view && players && <TournamentPages paper={paper} view={view} players={players} />}
      {table && (
        <TablePages table={table}>
          <Masthead title={table.title} />
        </TablePages>
      )}
    </main>
  );
}

function answerOf<Answer>(query: UseQueryResult<Answer>): Answer | undefined {
  if (query.error) throw query.error;
  return query.data;
}

/** Text whose font is still on its way would print blank. */
async function reportReady(): Promise<void> {
  document.title = document.querySelector('h1')?.textContent ?? document.title;
  await typefaceLoaded([...new Set(document.body.textContent)].join(''));
  await api.paperReady(null);
}
