import type { ReactNode } from 'react';
import { type Fixture, isPlayed } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { Confetti } from '../../locker-room/Confetti.tsx';
import { Leaders } from '../../stars/Leaders.tsx';
import { Bracket } from '../bracket/Bracket.tsx';
import { TakeTeams } from '../entrants/People.tsx';
import { Podium } from '../places/Podium.tsx';
import { GameButtons } from '../schedule/GameButtons.tsx';
import { GameRow } from '../schedule/GameRow.tsx';
import { SetAside } from '../schedule/SetAside.tsx';
import { Needs } from '../standings/Needs.tsx';
import { StandingsTable } from '../standings/StandingsTable.tsx';
import { UpNext } from './UpNext.tsx';

const GAMES_LISTED = 3;
/** A longer table goes under the leaders, so that both are in view. */
const SHORT_TABLE = 10;

export function Overview({ view }: { view: TournamentView }): ReactNode {
  const [game, ...later] = view.next;
  const latest = view.fixtures
    .filter(isPlayed)
    .filter(({ result }) => result.matchId !== null)
    .sort((a, b) => Number(b.result.matchId) - Number(a.result.matchId));
  const isUntouched = latest.length === 0 && view.entrants.every(({ person }) => person === null);
  const isShort = view.entrants.length <= SHORT_TABLE;
  const leaders = (
    <Panel title={t('desk.overview.leaders')}>
      <Leaders tournamentId={view.id} />
    </Panel>
  );
  return (
    <div className="desk-overview">
      <div className="stack">
        {isUntouched && isShort && <TakeTeams view={view} />}
        {view.podium && (
          <Panel title={t('desk.overview.finished')} className="desk-champion">
            <Confetti kit={view.podium.gold.team.kit} />
            <Podium podium={view.podium} />
          </Panel>
        )}
        {game && <UpNext view={view} game={game} />}
        {view.bracket.some((series) => series.games.length > 0) && (
          <Panel title={t('desk.tab.playoff')}>
            <Bracket view={view} />
          </Panel>
        )}
        <Games title={t('desk.overview.later')} games={later} tournamentId={view.id} />
        <Needs view={view} />
        <Games title={t('desk.overview.latest')} games={latest} tournamentId={view.id} />
        <SetAside view={view} />
      </div>
      <div className="stack">
        {!isShort && leaders}
        <Panel title={t('desk.tab.standings')}>
          <StandingsTable view={view} compact />
        </Panel>
        {isShort && leaders}
      </div>
    </div>
  );
}

function Games({ title, games, tournamentId }: { title: string; games: Fixture[]; tournamentId: number }): ReactNode {
  if (games.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className="desk-games">
        {games.slice(0, GAMES_LISTED).map((game) => (
          <GameRow key={game.id} game={game}>
            <GameButtons tournamentId={tournamentId} game={game} />
          </GameRow>
        ))}
      </ul>
    </Panel>
  );
}
