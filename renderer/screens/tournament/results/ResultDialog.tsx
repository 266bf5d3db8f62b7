import './result.css';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { Outdated } from '../../../../core/api/desk.ts';
import { type BySide, bySide, SIDES } from '../../../../core/match/sides.ts';
import { needsWinner } from '../../../../core/tournament/result.ts';
import { MAX_GOALS } from '../../../../core/tournament/rules.ts';
import { DECISIONS, type Decided } from '../../../../core/tournament/stage.ts';
import type { Fixture } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { nameOf, t } from '../../../app/text.ts';
import { TeamBadge } from '../../../art/TeamBadge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Choice } from '../../../ui/Field.tsx';
import { attempt } from '../../../ui/toast.ts';
import { personOf } from '../entrants/EntrantName.tsx';
import { phaseOf, whereIs } from '../phases.ts';
import { askingFirst } from './OutdatedQuestion.tsx';
import { useScorers } from './Scorers.tsx';
import { decidedByKey, SEPARATORS } from './typing.ts';

/** How the game ended, and what says so. A score typed afresh keeps only what was picked by hand. */
interface Ending {
  decided: Decided;
  from: 'stored' | 'typed' | 'picked';
}

interface ResultDialogProps {
  game: Fixture;
  view: TournamentView;
  /** The key that opened the dialog, where that was the score's first digit. */
  firstDigit?: string;
  /** The dialog stays open until this is done. */
  onSaved: () => Promise<void>;
  onDone: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ResultDialog({
  game,
  view,
  firstDigit,
  onSaved,
  onDone,
  onClose,
  children,
}: ResultDialogProps): ReactNode {
  const [texts, setTexts] = useState({
    home: firstDigit ?? String(game.result?.score.home ?? ''),
    away: String(game.result?.score.away ?? ''),
  });
  const [{ decided, from }, setEnding] = useState<Ending>({
    decided: game.result?.decided ?? 'regulation',
    from: 'stored',
  });
  const score = bySide((side) => (texts[side] === '' ? Number.NaN : Number(texts[side])));
  const scorers = useScorers(game, score, decided);
  const awayInput = useRef<HTMLInputElement>(null);
  const { rules } = phaseOf(view, game) ?? view;
  const canGoOn = needsWinner(rules, game.stage);
  const about = { fixtureId: game.id, teams: bySide((side) => game[side].team.id) };

  const save = async (): Promise<void> => {
    if (game.result && from === 'stored' && !scorers.goals) return;
    if (!isWhole(score)) throw new Error(t('desk.refusal.goalsOutOfRange', { max: MAX_GOALS }));
    const result = { ...about, score, decided, goals: scorers.goals };
    if (await askingFirst((agreed) => api.enterResult({ ...result, agreed }))) await onSaved();
  };
  const instead = (send: (agreed: boolean) => Promise<Outdated>) => (): unknown =>
    attempt(async () => {
      if (await askingFirst(send)) await onSaved();
      onDone();
    });
  const onKeyDown = (event: KeyboardEvent): void => {
    const wanted = decidedByKey(event);
    if (event.ctrlKey || event.metaKey) return;
    if (wanted && canGoOn) setEnding({ decided: wanted, from: 'typed' });
    else if (SEPARATORS.includes(event.key)) awayInput.current?.focus();
    if (/^\D$/.test(event.key)) event.preventDefault();
  };

  return (
    <FormDialog
      title={`${t(game.result ? 'desk.result.correct' : 'desk.result.title')} · ${whereIs(game, view)}`}
      onSubmit={save}
      onDone={onDone}
      onClose={onClose}
    >
      <div className="result-score">
        {SIDES.map((side) => (
          <label key={side}>
            <TeamBadge team={game[side].team} size={2.8} />
            <strong className="whole-name">{nameOf(game[side].team)}</strong>
            <small className="entrant-person whole-name">{personOf(game[side])}</small>
            <input
              ref={side === 'away' ? awayInput : undefined}
              className="headline"
              type="number"
              aria-label={t('desk.result.goalsOf', { team: nameOf(game[side].team) })}
              data-autofocus={side === 'home' || undefined}
              value={texts[side]}
              onFocus={({ target }) => target.value !== firstDigit && target.select()}
              onKeyDown={onKeyDown}
              // Unlike a change, this also comes when a digit is typed over itself.
              onInput={() => {
                if (from === 'stored' || (from === 'typed' && side === 'home'))
                  setEnding({ decided: 'regulation', from: 'typed' });
              }}
              onChange={({ target }) => setTexts({ ...texts, [side]: target.value })}
            />
          </label>
        ))}
      </div>
      <div className="result-decided">
        {game.result?.source === 'forfeit' && from === 'stored' && <p>{t('desk.result.isForfeit')}</p>}
        {canGoOn && (
          <Choice
            bare
            label={t('desk.result.decided')}
            options={DECISIONS.map((value) => ({ value, label: t(`desk.result.${value}`) }))}
            value={decided}
            onChange={(picked) => setEnding({ decided: picked, from: 'picked' })}
          />
        )}
        <small className="muted">{t(canGoOn ? 'desk.result.keys' : 'desk.result.keysWithDraws')}</small>
      </div>
      {view.venue === 'screen' && scorers.editor}
      <details className="result-more">
        <summary>{t('desk.result.forfeit', { goals: rules.forfeit })}</summary>
        <div className="row">
          {SIDES.map((loser) => (
            <Button
              key={loser}
              size="small"
              onClick={instead((agreed) => api.forfeitGame({ ...about, loser, agreed }))}
            >
              <span className="whole-name">{t('desk.result.forfeits', { team: nameOf(game[loser].team) })}</span>
            </Button>
          ))}
        </div>
      </details>
      {game.result && (
        <Button icon="trash" onClick={instead((agreed) => api.clearResult({ fixtureId: game.id, agreed }))}>
          {t('desk.result.clear')}
        </Button>
      )}
      {children}
    </FormDialog>
  );
}

function isWhole(score: BySide<number>): boolean {
  return SIDES.every((side) => Number.isSafeInteger(score[side]));
}
