import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { bySide } from '../../../../core/match/sides.ts';
import { Refusal } from '../../../../core/refusal.ts';
import { say } from '../../../../core/text/translate.ts';
import { endingOf } from '../../../../core/tournament/game-line.ts';
import { checkResult, type EnteredResult, winnerOf } from '../../../../core/tournament/result.ts';
import type { Fixture } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api, askAgain } from '../../../app/api.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { attempt } from '../../../ui/toast.ts';
import { EntrantName } from '../entrants/EntrantName.tsx';
import { phaseOf } from '../phases.ts';
import { askingFirst } from '../results/OutdatedQuestion.tsx';
import { typeResult } from '../results/ResultDesk.tsx';
import { readScore } from '../results/typing.ts';
import { pairOf } from '../schedule/GameRow.tsx';
import { fieldAfter } from './fields.ts';
import { MoveGame } from './MoveGame.tsx';

interface TurnRowProps {
  view: TournamentView;
  game: Fixture;
  /** Stands over the first game of each round, in a turn that has several. */
  heading?: string | false;
  /** Enter was pressed, and no other game of the turn waits for a score. */
  onLast: () => void;
}

export function TurnRow({ view, game, heading, onLast }: TurnRowProps): ReactNode {
  const { result } = game;
  const stored = result ? `${result.score.home}–${result.score.away} ${endingOf(t, result, 'mark')}`.trim() : '';
  /** It stands until the stored score changes, so that the field never blinks empty between saving and showing. */
  const [draft, setDraft] = useState<{ text: string; over: Fixture['result']; isSent: boolean } | null>(null);
  /** A key saves the line and leaves it, and leaving must not save it again. */
  const sent = useRef(draft);
  const [problem, setProblem] = useState('');
  if (draft && draft.over?.matchId !== result?.matchId) setDraft(null);
  const text = draft?.text ?? stored;
  const isUnsaved = !!draft && !draft.isSent && text !== stored;
  const winner = result && winnerOf(result.score);

  const send = (entered: EnteredResult): void => {
    const about = { fixtureId: game.id, teams: bySide((side) => game[side].team.id) };
    sent.current = draft;
    setDraft({ text, over: result, isSent: true });
    void attempt(() => askingFirst((agreed) => api.enterResult({ ...about, ...entered, agreed }))).then(
      async (isSaved) => {
        if (isSaved === undefined) return setDraft({ text, over: result, isSent: false });
        // The notice of the write has come already: this only waits for the answers.
        await askAgain([]);
        setDraft((now) => (now?.isSent ? null : now));
      },
    );
  };
  /** The rules are asked here, so that a typist is stopped on the line that is wrong. */
  const commit = (): boolean => {
    if (!isUnsaved || sent.current === draft) return true;
    try {
      const entered = readScore(text);
      if (!entered) throw new Refusal(text.trim() ? 'desk.cli.scoreForm' : 'desk.turn.emptied');
      checkResult((phaseOf(view, game) ?? view).rules, game.stage, entered);
      send(entered);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setProblem(say(t, error));
      return false;
    }
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const { key, currentTarget: field } = event;
    if (key === 'Escape' && isUnsaved) {
      setDraft(null);
      setProblem('');
    } else if (['Enter', 'ArrowDown', 'ArrowUp', 'Tab', 'PageUp', 'PageDown'].includes(key) && !commit()) {
      event.stopPropagation();
      field.select();
    } else if (key === 'Enter' || key === 'ArrowDown' || key === 'ArrowUp') {
      const next = fieldAfter(field, key);
      next?.focus();
      if (!next && key === 'Enter' && text !== '') onLast();
    } else return;
    event.preventDefault();
  };
  return (
    <li className="game turn-game" data-annulled={game.annulled} aria-label={pairOf(game)}>
      {heading && <small className="turn-round muted">{heading}</small>}
      <MoveGame view={view} game={game} />
      <span className="game-home" data-lost={winner === 'away'}>
        <EntrantName entrant={game.home} />
      </span>
      <input
        className="headline"
        aria-label={t('desk.turn.score', { table: game.table, pair: pairOf(game) })}
        aria-invalid={problem !== ''}
        data-unsaved={isUnsaved}
        data-open={!result && !game.annulled && !draft?.isSent}
        disabled={game.annulled || result?.matchId === null}
        readOnly={draft?.isSent}
        placeholder="–"
        value={text}
        onFocus={({ target }) => target.select()}
        // Another window may take the focus in the middle of a score.
        onBlur={() => document.hasFocus() && commit()}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setDraft({ text: target.value, over: result, isSent: false });
          setProblem('');
        }}
      />
      <span className="game-away" data-lost={winner === 'home'}>
        <EntrantName entrant={game.away} />
      </span>
      <span className="game-buttons">
        <small className="game-tag muted">{game.group}</small>
        <Button
          look="quiet"
          size="small"
          icon="more"
          aria-label={t('desk.turn.more', { pair: pairOf(game) })}
          disabled={game.annulled || result?.matchId === null}
          onClick={() => typeResult(game)}
        />
      </span>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </li>
  );
}
