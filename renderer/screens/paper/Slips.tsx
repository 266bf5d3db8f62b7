import type { ReactNode } from 'react';
import { SIDES } from '../../../core/match/sides.ts';
import { needsWinner } from '../../../core/tournament/result.ts';
import type { Fixture } from '../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { nameOf, t } from '../../app/text.ts';
import { phaseOf, whereIs } from '../tournament/phases.ts';

/** One for each game, to be cut out, laid on its table and handed in. */
export function Slips({ view, games }: { view: TournamentView; games: readonly Fixture[] }): ReactNode {
  const inOrder = games.toSorted(
    (one, other) => Number(one.turn) - Number(other.turn) || Number(one.table) - Number(other.table),
  );
  return (
    <div className="paper-slips">
      <h1 className="visually-hidden">{view.name}</h1>
      {games.length === 0 && <p>{t('desk.paper.noSlips')}</p>}
      {inOrder.map((game) => (
        <section key={game.id} className="paper-slip">
          <header>
            <strong className="headline">{game.table && t('desk.paper.table', { table: game.table })}</strong>
            <strong className="headline">{game.turn && t('desk.turn.title', { turn: game.turn })}</strong>
          </header>
          {SIDES.map((side) => (
            <p key={side}>
              <strong className="whole-name">{nameOf(game[side].team)}</strong>
              <span className="paper-box" />
            </p>
          ))}
          <footer>
            <small className="muted">
              {view.name} · {whereIs(game, view)}
            </small>
            {needsWinner((phaseOf(view, game) ?? view).rules, game.stage) && (
              <small>
                <span className="paper-box" /> {t('desk.game.mark.overtime')}
              </small>
            )}
          </footer>
        </section>
      ))}
    </div>
  );
}
