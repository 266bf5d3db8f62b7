import type { ReactNode } from 'react';
import { endingOf } from '../../../core/tournament/game-line.ts';
import { winnerOf } from '../../../core/tournament/result.ts';
import type { Entrant, Fixture } from '../../../core/tournament/tournament.ts';
import { t } from '../../app/text.ts';
import { pairOf } from '../tournament/schedule/GameRow.tsx';
import { inRuns } from './Slides.tsx';

/** Each game with its table's number. Badges are left out, to give the names all the room. */
export function TurnGames({ games, columns = 1 }: { games: readonly Fixture[]; columns?: number }): ReactNode {
  return (
    <div className="tv-columns">
      {inRuns(games, Math.ceil(games.length / columns)).map((run) => (
        <ul key={run[0]?.id} className="tv-turn-games">
          {run.map((game) => (
            <TurnGame key={game.id} game={game} />
          ))}
        </ul>
      ))}
    </div>
  );
}

function TurnGame({ game }: { game: Fixture }): ReactNode {
  const { table, home, away, result } = game;
  const winner = result && winnerOf(result.score);
  return (
    <li aria-label={`${t('hall.table')} ${table}: ${pairOf(game)}`}>
      <span className="tv-table headline">{table}</span>
      <span className="whole-name" data-lost={winner === 'away'}>
        {home.team.name}
      </span>
      <span className={result ? 'tv-score amount' : 'muted'}>
        {result ? `${result.score.home}–${result.score.away}` : '–'}
        {result && <small>{endingOf(t, result, 'mark')}</small>}
      </span>
      <span className="whole-name" data-lost={winner === 'home'}>
        {away.team.name}
      </span>
    </li>
  );
}

/** In the order of the alphabet, where each finds their own name soonest. */
export function Resting({ people }: { people: readonly Entrant[] }): ReactNode {
  return (
    <ul className="tv-resting">
      {people
        .map(({ team }) => team.name)
        .sort((a, b) => a.localeCompare(b))
        .map((name) => (
          <li key={name}>{name}</li>
        ))}
    </ul>
  );
}
