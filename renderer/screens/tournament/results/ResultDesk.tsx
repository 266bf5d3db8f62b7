import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Fixture } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { createSignal, useSignal } from '../../../app/signal.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Select, Switch } from '../../../ui/Field.tsx';
import { roundOf } from '../schedule/GameRow.tsx';
import { ResultDialog } from './ResultDialog.tsx';

/** The game as it was when its dialog opened, so that a change from elsewhere cannot swap it under the typist. */
const typed = createSignal<Fixture | null>(null);

export function typeResult(game: Fixture): void {
  typed.set(game);
}

/** Opens on R, and after each result goes on to the next game. */
export function ResultDesk({ view }: { view: TournamentView }): ReactNode {
  const game = useSignal(typed);
  const [goesOn, setGoesOn] = useState(true);
  /** The view may not know of the last results yet. */
  const saved = useRef(new Set<number>());
  const [first] = view.next;
  useEffect(() => {
    const openOnKey = (event: KeyboardEvent): void => {
      const isTaken = document.querySelector('dialog[open]') || (event.target as Element).matches('input, select');
      if (event.code !== 'KeyR' || event.ctrlKey || event.metaKey || event.altKey || isTaken || !first) return;
      event.preventDefault();
      typed.set(first);
    };
    window.addEventListener('keydown', openOnKey);
    return () => window.removeEventListener('keydown', openOnKey);
  }, [first]);
  useEffect(() => () => typed.set(null), []);
  if (!game) return null;

  const open = view.next.filter(({ id }) => !saved.current.has(id));
  const close = (wasSaved: boolean): void => {
    const at = open.findIndex(({ id }) => id === game.id);
    const next =
      wasSaved && goesOn && !game.result && [...open.slice(at + 1), ...open].find(({ id }) => id !== game.id);
    if (next) saved.current.add(game.id);
    else saved.current.clear();
    typed.set(next || null);
  };
  const labelOf = (other: Fixture): string =>
    `${nameOf(other.home.team)} – ${nameOf(other.away.team)} · ${roundOf(other, view.rules)}`;
  return (
    <ResultDialog key={game.id} game={game} rules={view.rules} onClose={close}>
      {!game.result && open.length > 1 && (
        <div className="row result-next">
          <Select
            bare
            label={t('desk.result.otherGame')}
            options={open.map((other) => ({ value: other.id, label: labelOf(other) }))}
            value={game.id}
            onChange={(id) => typed.set(open.find((other) => other.id === id) ?? null)}
          />
          <Switch label={t('desk.result.goOn')} checked={goesOn} onChange={setGoesOn} />
        </div>
      )}
    </ResultDialog>
  );
}
