import type { ReactNode } from 'react';
import { phaseName } from '../../../../core/tournament/names.ts';
import { type Fixture, isPlayed } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { useApi } from '../../../app/api.ts';
import { t } from '../../../app/text.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { Unfolding } from '../../../ui/Unfolding.tsx';
import { Confetti } from '../../locker-room/Confetti.tsx';
import { Leaders } from '../../stars/Leaders.tsx';
import { Bracket } from '../bracket/Bracket.tsx';
import { TakeTeams } from '../entrants/People.tsx';
import { currentAmong, groupTitle, phaseOf } from '../phases.ts';
import { PlacesTable } from '../places/PlacesTable.tsx';
import { Podium } from '../places/Podium.tsx';
import { GameButtons } from '../schedule/GameButtons.tsx';
import { GameRow } from '../schedule/GameRow.tsx';
import { SetAside } from '../schedule/SetAside.tsx';
import { GroupTable } from '../standings/GroupTable.tsx';
import { Needs } from '../standings/Needs.tsx';
import { HallOverview } from './HallOverview.tsx';
import { NextSteps } from './NextSteps.tsx';
import { UpNext } from './UpNext.tsx';

const GAMES_LISTED = 3;
/** A longer table goes under the leaders, so that both are in view. */
const SHORT_TABLE = 10;
/** Rows of standings beside the games. Larger phases show the next game's group, and the rest on their own tab. */
const MOST_ROWS = 40;

export function Overview({ view }: { view: TournamentView }): ReactNode {
  const [game, ...later] = view.next;
  const latest = view.fixtures
    .filter(isPlayed)
    .filter(({ result }) => result.matchId !== null)
    .sort((a, b) => Number(b.result.matchId) - Number(a.result.matchId));
  const isUntouched = latest.length === 0 && view.entrants.every(({ person }) => person === null);
  const isShort = view.entrants.length <= SHORT_TABLE;
  const phase = game && phaseOf(view, game);
  const group = phase?.groups.find(({ name }) => name === game?.group);
  const isHall = view.venue === 'tables';
  const { data: players } = useApi('playerTables', { tournamentId: view.id }, { enabled: !isHall });
  const leaders = !isHall && (isShort || !!players?.skaters.length) && (
    <Panel title={t('desk.overview.leaders')}>
      <Leaders tournamentId={view.id} />
    </Panel>
  );
  return (
    <div className="desk-overview">
      <div className="stack">
        <Unfolding>
          {isUntouched && isShort && <TakeTeams view={view} />}
          {view.podium && (
            <Panel title={t('desk.overview.finished')} className="desk-champion">
              <Confetti kit={view.podium.gold.team.kit} />
              <Podium podium={view.podium} />
            </Panel>
          )}
          <NextSteps view={view} />
          {isHall ? <HallOverview view={view} /> : game && <UpNext view={view} game={game} />}
          {!isHall && <Games title={t('desk.overview.later')} games={later} view={view} />}
          {phase && group && <Needs phase={phase} group={group} />}
          <Games title={t('desk.overview.latest')} games={latest} view={view} />
          <SetAside view={view} />
        </Unfolding>
      </div>
      <div className="stack">
        <Unfolding>
          {phase && phase.bracket.length > 0 && (
            <Panel title={phaseName(t, phase.name)} className="desk-small-bracket">
              <Bracket bracket={phase.bracket} around={game} />
            </Panel>
          )}
          {!isShort && leaders}
          <Tables view={view} />
          {isShort && leaders}
        </Unfolding>
      </div>
    </div>
  );
}

/** The tables that are being played for, or else the final places as they stand. */
function Tables({ view }: { view: TournamentView }): ReactNode {
  const [game] = view.next;
  const playing = game && phaseOf(view, game);
  const phase = playing?.groups.length
    ? playing
    : currentAmong(
        view.phases.filter(({ groups }) => groups.length > 0),
        view,
      );
  if (!phase || (view.finished && view.phases.length > 1))
    return (
      <Panel title={t('desk.places.title')}>
        <PlacesTable view={view} most={MOST_ROWS} />
      </Panel>
    );
  const own = phase.groups.filter(({ name }) => name === game?.group);
  const groups = phase.berths.length <= MOST_ROWS ? phase.groups : [...own, ...phase.groups].slice(0, 1);
  const isOnly = view.phases.flatMap((each) => each.groups).length === 1;
  return groups.map((group) => (
    <Panel key={group.name} title={isOnly ? t('desk.tab.standings') : groupTitle(phase, group)}>
      <GroupTable phase={phase} group={{ ...group, standings: group.standings.slice(0, MOST_ROWS) }} detail="short" />
    </Panel>
  ));
}

function Games({ title, games, view }: { title: string; games: Fixture[]; view: TournamentView }): ReactNode {
  if (games.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className="desk-games">
        {games.slice(0, GAMES_LISTED).map((game) => (
          <GameRow key={game.id} game={game}>
            <GameButtons view={view} game={game} />
          </GameRow>
        ))}
      </ul>
    </Panel>
  );
}
