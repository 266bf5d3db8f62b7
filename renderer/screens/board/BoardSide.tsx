import type { ReactNode } from 'react';
import { scoringLeaders } from '../../../core/stats/leaders.ts';
import type { Fixture } from '../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Leaders } from '../stars/Leaders.tsx';
import { Podium } from '../tournament/places/Podium.tsx';
import { GameRow } from '../tournament/schedule/GameRow.tsx';
import { latestFirst } from './progress.ts';

const GAMES_IN_A_PANEL = 4;

/** Who plays next, or at the end the podium; then the leaders, or where no scorer is known the earlier results. */
export function BoardSide({ view }: { view: TournamentView }): ReactNode {
  const { data: players } = useApi('playerTables', { tournamentId: view.id });
  if (!players) return null;
  return (
    <div className="tv-side">
      {view.podium && view.next.length === 0 ? (
        <Panel className="tv-podium">
          <Podium podium={view.podium} />
        </Panel>
      ) : (
        <Games title={t('sharing.board.next')} games={view.next} />
      )}
      {scoringLeaders(players).length > 0 ? (
        <Panel title={t('stats.stars.leaders')} className="tv-leaders">
          <Leaders tournamentId={view.id} />
        </Panel>
      ) : (
        <Games title={t('sharing.board.earlier')} games={latestFirst(view).slice(1)} />
      )}
    </div>
  );
}

function Games({ title, games }: { title: string; games: Fixture[] }): ReactNode {
  if (games.length === 0) return null;
  return (
    <Panel title={title} className="tv-games">
      <ul>
        {games.slice(0, GAMES_IN_A_PANEL).map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
    </Panel>
  );
}
