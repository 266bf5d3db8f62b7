import { type ReactNode, useEffect, useRef, useState } from 'react';
import { viewOfPacked } from '../../../../core/tournament/packed.ts';
import type { Fixture } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { useShortcut } from '../../../app/shortcuts.ts';
import { createSignal, useSignal } from '../../../app/signal.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Select, Switch } from '../../../ui/Field.tsx';
import { whereIs } from '../phases.ts';
import { typeIntoGrid } from '../turn/fields.ts';
import { ResultDialog } from './ResultDialog.tsx';

/** The game as it was when its dialog opened, so that a change from elsewhere cannot swap it under the typist. */
const typed = createSignal<{ game: Fixture; firstDigit?: string } | null>(null);

export function typeResult(game: Fixture): void {
  typed.set({ game });
}

/** Opens on R or on a score's first digit, and after each result goes on to the next game. */
export function ResultDesk({ view }: { view: TournamentView }): ReactNode {
  const shown = useSignal(typed);
  const [goesOn, setGoesOn] = useState(true);
  const following = useRef<Fixture | undefined>(undefined);
  const [first] = view.next;
  const begin = (firstDigit?: string): void => {
    if (first && !typeIntoGrid(firstDigit)) typed.set({ game: first, firstDigit });
  };
  useShortcut(['KeyR'], () => begin());
  useShortcut([...'0123456789'], begin);
  useEffect(() => () => typed.set(null), []);
  if (!shown) return null;

  const { game, firstDigit } = shown;
  const open = view.next;
  // The result may have opened the next stage, of which the view knows nothing yet.
  const findFollowing = async (): Promise<void> => {
    if (!goesOn || game.result) return;
    const later = new Set(open.slice(open.findIndex(({ id }) => id === game.id) + 1).map(({ id }) => id));
    const { next } = viewOfPacked(await api.tournament({ tournamentId: view.id }));
    following.current = next.find(({ id }) => later.has(id)) ?? next[0];
  };
  const leaveFor = (next?: Fixture): void => {
    // The typist may have left this game while its result was being saved.
    if (typed.get()?.game === game) typed.set(next ? { game: next } : null);
    following.current = undefined;
  };
  const labelOf = (other: Fixture): string =>
    `${nameOf(other.home.team)} – ${nameOf(other.away.team)} · ${whereIs(other, view)}`;
  return (
    <ResultDialog
      key={game.id}
      game={game}
      view={view}
      firstDigit={firstDigit}
      onSaved={findFollowing}
      onDone={() => leaveFor(following.current)}
      onClose={() => leaveFor()}
    >
      {!game.result && open.length > 1 && (
        <div className="row result-next">
          <Select
            bare
            label={t('desk.result.otherGame')}
            options={open.map((other) => ({ value: other.id, label: labelOf(other) }))}
            value={game.id}
            onChange={(id) => typeResult(open.find((other) => other.id === id) ?? game)}
          />
          <Switch label={t('desk.result.goOn')} checked={goesOn} onChange={setGoesOn} />
        </div>
      )}
    </ResultDialog>
  );
}
