import type { ReactNode } from 'react';
import { type Fixture, involves, isOpen } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { nameOf, t } from '../../../app/text.ts';
import { GameRow, roundOf } from './GameRow.tsx';

interface ScheduleProps {
  view: Pick<TournamentView, 'rules' | 'entrants' | 'fixtures'>;
  buttons?: (game: Fixture) => ReactNode;
  /** Which games to show; all by default. */
  only?: (game: Fixture) => boolean;
}

/** The games by round. */
export function Schedule({ view, buttons, only = () => true }: ScheduleProps): ReactNode {
  const rounds = [...Map.groupBy(view.fixtures, (game) => roundOf(game, view.rules))];
  const current = rounds.find(([, games]) => games.some(isOpen))?.[0];
  return (
    <div className="schedule">
      {rounds
        .filter(([, games]) => games.some(only))
        .map(([title, games]) => (
          <section key={title} className="schedule-round" aria-label={title} data-current={title === current}>
            <header>
              <h3 className="caption">{title}</h3>
              <Bye view={view} games={games} />
            </header>
            <ul>
              {games.filter(only).map((game) => (
                <GameRow key={game.id} game={game}>
                  {buttons?.(game)}
                </GameRow>
              ))}
            </ul>
          </section>
        ))}
    </div>
  );
}

function Bye({ view, games }: Pick<ScheduleProps, 'view'> & { games: readonly Fixture[] }): ReactNode {
  if (games[0]?.stage !== 'group') return null;
  const [idle, another] = view.entrants.filter((entrant) => !games.some((game) => involves(game, entrant)));
  return idle && !another && <small className="muted whole-name">{t('desk.bye', { teams: nameOf(idle.team) })}</small>;
}
