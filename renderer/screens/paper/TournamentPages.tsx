import type { ReactNode } from 'react';
import type { Paper } from '../../../core/export/query.ts';
import { awardsOf } from '../../../core/stats/awards.ts';
import { arrangeGoalies } from '../../../core/stats/leaders.ts';
import type { GoalieRow, PlayerTables } from '../../../core/stats/player-rows.ts';
import type { Ranked } from '../../../core/stats/ranking.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { t } from '../../app/text.ts';
import { Emblem } from '../../art/Emblem.tsx';
import { progressOf } from '../board/progress.ts';
import { AllStarRink } from '../stars/AllStarRink.tsx';
import { AwardCards } from '../stars/AwardCards.tsx';
import { figureColumns, nameColumn } from '../stars/columns.tsx';
import { Leaders } from '../stars/Leaders.tsx';
import { PlayerLink } from '../stars/links.tsx';
import { StatsTable } from '../stars/StatsTable.tsx';
import { Bracket } from '../tournament/bracket/Bracket.tsx';
import { formatOf } from '../tournament/format.ts';
import { Podium } from '../tournament/places/Podium.tsx';
import { Schedule } from '../tournament/schedule/Schedule.tsx';
import { StandingsTable } from '../tournament/standings/StandingsTable.tsx';
import { Ties } from '../tournament/standings/Ties.tsx';
import { Masthead } from './Masthead.tsx';

const LEADERS_PRINTED = 10;

interface TournamentPagesProps {
  document: Paper['document'];
  view: TournamentView;
  players: PlayerTables;
}

export function TournamentPages({ document, view, players }: TournamentPagesProps): ReactNode {
  return (
    <article className="paper-pages" data-document={document}>
      <Masthead
        title={view.name}
        subtitle={`${t(`sharing.document.${document}`)} · ${progressOf(view)}\n${formatOf(view)}`}
        picture={<Emblem name={view.name} size={5} />}
      />
      {document === 'schedule' && <Schedule view={view} />}
      {document === 'standings' && <Standings view={view} />}
      {document === 'report' && (
        <>
          {view.podium && <Podium podium={view.podium} />}
          <Part title={t('sharing.table.standings')}>
            <Standings view={view} />
          </Part>
          {view.bracket.length > 0 && (
            <Part title={t('sharing.playoff')}>
              <Bracket view={view} />
            </Part>
          )}
          <StarPlayers tournamentId={view.id} players={players} />
        </>
      )}
    </article>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="paper-part">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Standings({ view }: { view: TournamentView }): ReactNode {
  return (
    <>
      <StandingsTable view={view} />
      <div className="paper-ties">
        <Ties view={view} />
      </div>
    </>
  );
}

/** Results typed in without scorers leave nobody to show. */
function StarPlayers({ tournamentId, players }: { tournamentId: number; players: PlayerTables }): ReactNode {
  const { allStars, winners } = awardsOf(players);
  const goalies = arrangeGoalies(players.goalies, {}).filter(({ qualified }) => qualified);
  if (players.skaters.length + players.goalies.length === 0) return null;
  return (
    <>
      <div className="paper-pair">
        <Part title={t('stats.stars.leaders')}>
          <Leaders tournamentId={tournamentId} count={LEADERS_PRINTED} />
        </Part>
        {goalies.length > 0 && (
          <Part title={t('sharing.table.goalies')}>
            <StatsTable<Ranked<GoalieRow>>
              label={t('sharing.table.goalies')}
              columns={[
                ...figureColumns('rank'),
                { ...nameColumn(), cell: (row) => <PlayerLink player={row} team={row.team} /> },
                ...figureColumns('games', 'goalsAgainstAverage', 'savePercentage'),
              ]}
              rows={goalies.slice(0, LEADERS_PRINTED)}
              keyField="savePercentage"
            />
          </Part>
        )}
      </div>
      <Part title={t('stats.stars.allStars')}>
        <AllStarRink stars={allStars} />
        <AwardCards winners={winners} />
      </Part>
    </>
  );
}
