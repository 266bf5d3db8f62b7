import type { ReactNode } from 'react';
import { type Fixture, involves, isOpen } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { nameOf, t } from '../../../app/text.ts';
import { phaseOf, roundOf } from '../phases.ts';
import { GameRow } from './GameRow.tsx';

interface ScheduleProps {
  view: TournamentView;
  buttons?: (game: Fixture) => ReactNode;
  /** Which games to show; all by default. */
  only?: (game: Fixture) => boolean;
}

/** The games under their headings: by turn at real tables, and else by round. */
export function roundsOf(view: TournamentView): [title: string, games: Fixture[]][] {
  const turnOf = ({ turn }: Fixture): number | null => (view.venue === 'tables' ? turn : null);
  const games = view.fixtures.toSorted(
    (one, other) =>
      (turnOf(one) ?? 0) - (turnOf(other) ?? 0) || (turnOf(one) ? Number(one.table) - Number(other.table) : 0),
  );
  return [
    ...Map.groupBy(games, (game) => (turnOf(game) ? t('desk.turn.title', { turn: game.turn }) : roundOf(game, view))),
  ];
}

export function Schedule({ view, buttons, only = () => true }: ScheduleProps): ReactNode {
  const rounds = roundsOf(view);
  const current = rounds.find(([, games]) => games.some(isOpen))?.[0];
  const hasBerth = (game?: Fixture): boolean => view.venue === 'tables' && !!game?.table;
  return (
    <div className="schedule">
      {rounds
        .filter(([, games]) => games.some(only))
        .map(([title, games]) => (
          <section key={title} className="schedule-round" aria-label={title} data-current={title === current}>
            <header>
              <h3 className="caption">{title}</h3>
              <small className="muted whole-name">
                {hasBerth(games[0])
                  ? [...new Set(games.map((game) => roundOf(game, view)))].join('; ')
                  : byesIn(view, games)}
              </small>
            </header>
            <ul>
              {games.filter(only).map((game) => (
                <GameRow key={game.id} game={game} tag={hasBerth(game) ? String(game.table) : game.group}>
                  {buttons?.(game)}
                </GameRow>
              ))}
            </ul>
          </section>
        ))}
    </div>
  );
}

/** The one of each group who sits this round out. */
function byesIn(view: TournamentView, games: readonly Fixture[]): string {
  const idle = ((games[0] && phaseOf(view, games[0])?.groups) ?? []).flatMap(({ standings }) => {
    const resting = standings.filter(
      ({ entrant }) => !entrant.withdrawal && !games.some((game) => involves(game, entrant)),
    );
    return resting.length === 1 ? resting.map(({ entrant }) => nameOf(entrant.team)) : [];
  });
  return idle.length > 0 ? t('desk.bye', { teams: idle.join(', ') }) : '';
}
