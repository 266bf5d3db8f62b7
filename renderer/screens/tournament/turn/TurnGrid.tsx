import './turn.css';
import { type ReactNode, useState } from 'react';
import { type Turn, turnAfter, turnsOf } from '../../../../core/hall/turns.ts';
import { needsWinner } from '../../../../core/tournament/result.ts';
import { isOpen } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { attempt } from '../../../ui/toast.ts';
import { useIdleFocus } from '../overview/idle-focus.ts';
import { phaseOf, roundOf } from '../phases.ts';
import { NEXT_SCORE } from './fields.ts';
import { TurnRow } from './TurnRow.tsx';

/** The games on the tables, with a field for each score. It follows the evening, and can be paged back and forth. */
export function TurnGrid({ view, current }: { view: TournamentView; current: Turn }): ReactNode {
  const [paged, setPaged] = useState<{ from: number; to: number } | null>(null);
  const turns = turnsOf(view);
  // A typist may be a turn ahead of what is saved. Any other move of the evening ends the paging.
  if (paged && current.number !== paged.from && !(paged.from < current.number && current.number < paged.to))
    setPaged(null);
  const turn = turns.find(({ number }) => number === paged?.to) ?? current;
  const putOff = turns.filter(
    ({ number, games }) => number < Math.min(turn.number, current.number) && games.some(isOpen),
  );
  const [before, after] = [-1, 1].map((step) => turns[turns.indexOf(turn) + step]);
  const show = (other?: Turn | null): void => {
    if (other) setPaged({ from: current.number, to: other.number });
  };
  const goOn = (): void => show(turn.number < current.number ? current : turnAfter(turns, turn));
  const grid = useIdleFocus<HTMLElement>(turn.games.some(isOpen) ? NEXT_SCORE : 'input');
  const title = t('desk.turn.title', { turn: turn.number });
  const { resting } = turn;
  const rounds = turn.games.map((game) => roundOf(game, view));
  const isOneRound = new Set(rounds).size === 1;
  return (
    <section
      className="panel turn"
      aria-label={title}
      ref={grid}
      onKeyDown={(event) => {
        if (event.key !== 'PageUp' && event.key !== 'PageDown') return;
        event.preventDefault();
        show(event.key === 'PageUp' ? before : after);
      }}
    >
      <div className="panel-header">
        <div className="row">
          <Button
            look="quiet"
            size="small"
            icon="back"
            aria-label={t('desk.turn.previous')}
            disabled={!before}
            onClick={() => show(before)}
          />
          <h2>{title}</h2>
          <Button
            look="quiet"
            size="small"
            icon="forward"
            aria-label={t('desk.turn.next')}
            disabled={!after}
            onClick={() => show(after)}
          />
          {isOneRound && <span className="muted">{rounds[0]}</span>}
        </div>
        <div className="row">
          {turn.number !== current.number && (
            <Button size="small" onClick={() => show(current)}>
              {t('desk.turn.backTo', { turn: current.number })}
            </Button>
          )}
          {turn.games.some(isOpen) && (
            <Button
              size="small"
              icon="print"
              onClick={() =>
                attempt(() => api.printPaper({ tournamentId: view.id, document: 'slips', turn: turn.number }))
              }
            >
              {t('desk.turn.slips')}
            </Button>
          )}
        </div>
      </div>
      <ul className="turn-games">
        {turn.games.map((game, index) => (
          <TurnRow
            key={game.id}
            view={view}
            game={game}
            heading={!isOneRound && rounds[index] !== rounds[index - 1] && rounds[index]}
            onLast={goOn}
          />
        ))}
      </ul>
      <small className="muted">
        {t(
          turn.games.some((game) => needsWinner((phaseOf(view, game) ?? view).rules, game.stage))
            ? 'desk.result.keys'
            : 'desk.result.keysWithDraws',
        )}{' '}
        {t('desk.turn.keys')}
      </small>
      {putOff.length > 0 && (
        <div className="row">
          <span className="caption">{t('desk.turn.putOff')}</span>
          {putOff.map((earlier) => (
            <Button key={earlier.number} size="small" onClick={() => show(earlier)}>
              {t('desk.turn.title', { turn: earlier.number })}
            </Button>
          ))}
        </div>
      )}
      {resting.length > 0 && (
        <p className="turn-resting">
          <span className="caption">{t('desk.turn.resting')}</span> {resting.map(({ team }) => nameOf(team)).join(', ')}
        </p>
      )}
    </section>
  );
}
