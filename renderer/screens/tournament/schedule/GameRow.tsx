import './schedule.css';
import type { ReactNode } from 'react';
import { endingOf } from '../../../../core/tournament/game-line.ts';
import { winnerOf } from '../../../../core/tournament/result.ts';
import type { Fixture } from '../../../../core/tournament/tournament.ts';
import { isMainWindow, navigate } from '../../../app/navigation.ts';
import { nameOf, t } from '../../../app/text.ts';
import { EntrantName } from '../entrants/EntrantName.tsx';

/** A list item. `children` are its buttons, and `tag` its group or table; a `plain` score does not lead to the game's page. */
export function GameRow({
  game,
  plain,
  tag,
  children,
}: {
  game: Fixture;
  plain?: boolean;
  tag?: string | null;
  children?: ReactNode;
}): ReactNode {
  const winner = game.result && winnerOf(game.result.score);
  return (
    <li className="game" data-annulled={game.annulled} aria-label={pairOf(game)}>
      {tag && <small className="game-tag muted">{tag}</small>}
      <span className="game-home" data-lost={winner === 'away'}>
        <EntrantName entrant={game.home} />
      </span>
      <Score game={game} isLink={isMainWindow && !plain} />
      <span className="game-away" data-lost={winner === 'home'}>
        <EntrantName entrant={game.away} />
      </span>
      {children && <span className="game-buttons">{children}</span>}
    </li>
  );
}

function Score({ game: { result, annulled }, isLink }: { game: Fixture; isLink: boolean }): ReactNode {
  if (annulled) return <small className="game-note">{t('desk.game.annulled')}</small>;
  if (!result) return <span className="game-score muted">–</span>;
  const { matchId } = result;
  const mark = endingOf(t, result, 'mark');
  const score = (
    <>
      {result.score.home}–{result.score.away}
      {mark && <abbr title={endingOf(t, result)}> {mark}</abbr>}
    </>
  );
  if (!isLink || matchId === null) return <span className="game-score headline">{score}</span>;
  return (
    <button type="button" className="game-score headline" onClick={() => navigate({ screen: 'matchPage', matchId })}>
      {score}
    </button>
  );
}

export function pairOf({ home, away }: Fixture): string {
  return `${nameOf(home.team)} – ${nameOf(away.team)}`;
}
