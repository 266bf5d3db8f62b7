import type { ReactNode } from 'react';
import type { Printout } from '../../../core/export/query.ts';
import { awardsOf } from '../../../core/stats/awards.ts';
import { arrangeGoalies } from '../../../core/stats/leaders.ts';
import type { GoalieRow, PlayerTables } from '../../../core/stats/player-rows.ts';
import type { Ranked } from '../../../core/stats/ranking.ts';
import { phaseName } from '../../../core/tournament/names.ts';
import type { Fixture } from '../../../core/tournament/tournament.ts';
import type { PhaseView, TournamentView } from '../../../core/tournament/view.ts';
import { t } from '../../app/text.ts';
import { Emblem } from '../../art/Emblem.tsx';
import { nameColumn, numberColumns } from '../../ui/tables/columns.tsx';
import { PlayerLink } from '../../ui/tables/links.tsx';
import { StatsTable } from '../../ui/tables/StatsTable.tsx';
import { progressOf } from '../board/progress.ts';
import { AllStarRink } from '../stars/AllStarRink.tsx';
import { AwardCards } from '../stars/AwardCards.tsx';
import { Leaders } from '../stars/Leaders.tsx';
import { Bracket } from '../tournament/bracket/Bracket.tsx';
import { formatOf } from '../tournament/format.ts';
import { groupTitle } from '../tournament/phases.ts';
import { PlacesTable } from '../tournament/places/PlacesTable.tsx';
import { Podium } from '../tournament/places/Podium.tsx';
import { Schedule } from '../tournament/schedule/Schedule.tsx';
import { AcrossGroups, GroupTable, isRankedAcross } from '../tournament/standings/GroupTable.tsx';
import { Ties } from '../tournament/standings/Ties.tsx';
import { Masthead } from './Masthead.tsx';
import { Sheets } from './Sheets.tsx';
import { Slips } from './Slips.tsx';

const LEADERS_PRINTED = 10;

interface TournamentPagesProps {
  paper: Printout;
  view: TournamentView;
  players: PlayerTables;
}

export function TournamentPages({
  paper: { document, phaseId, turn },
  view,
  players,
}: TournamentPagesProps): ReactNode {
  const chosen = view.phases.filter(({ id }) => id === (phaseId ?? id));
  const isChosen = (game: Fixture): boolean =>
    game.phase === (phaseId ?? game.phase) && game.turn === (turn ?? game.turn);
  if (document === 'slips') return <Slips view={view} games={view.next.filter(isChosen)} />;
  if (document === 'sheets') return <Sheets view={view} phases={chosen} />;
  const phases = chosen
    .filter(({ status, bracket }) => status !== 'waiting' || (document === 'report' && bracket.length > 0))
    .map((phase) => (
      <Phase key={phase.id} phase={phase} isOnlyTable={view.phases.flatMap(({ groups }) => groups).length === 1} />
    ));
  return (
    <article className="paper-pages" data-document={document}>
      <Masthead
        title={view.name}
        subtitle={`${t(`sharing.document.${document}`)} · ${progressOf(view)}\n${formatOf(view)}`}
        picture={<Emblem name={view.name} size={5} />}
      />
      {document === 'schedule' && <Schedule view={view} only={isChosen} />}
      {document === 'standings' && phases}
      {document === 'report' && (
        <>
          {view.podium && <Podium podium={view.podium} />}
          {phases}
          {view.places.some(({ place }) => place !== null) && (
            <Part title={t('desk.places.title')}>
              <div className="paper-places">
                <PlacesTable view={view} />
              </div>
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

function Phase({ phase, isOnlyTable }: { phase: PhaseView; isOnlyTable: boolean }): ReactNode {
  const { groups, bracket } = phase;
  return (
    <Part title={isOnlyTable && groups.length > 0 ? t('sharing.table.standings') : phaseName(t, phase.name)}>
      {groups.map((group) => (
        <div key={group.name} className="paper-group">
          {group.name && <h3>{groupTitle(phase, group)}</h3>}
          <GroupTable phase={phase} group={group} detail={groups.length > 1 ? 'numbers' : 'full'} />
          <div className="paper-ties">
            <Ties rows={group.standings} />
          </div>
        </div>
      ))}
      {isRankedAcross(phase) && (
        <div className="paper-group">
          <h3>{t('desk.standings.across')}</h3>
          <AcrossGroups phase={phase} />
        </div>
      )}
      <Bracket bracket={bracket} />
    </Part>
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
                ...numberColumns('rank'),
                { ...nameColumn(), cell: (row) => <PlayerLink player={row} team={row.team} /> },
                ...numberColumns('games', 'goalsAgainstAverage', 'savePercentage'),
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
