import { type ReactNode, useEffect } from 'react';
import type { Outdated } from '../../../../core/api/desk.ts';
import { createSignal, useSignal } from '../../../app/signal.ts';
import { t } from '../../../app/text.ts';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { type Phases, roundOf } from '../phases.ts';
import { GameRow } from '../schedule/GameRow.tsx';

const question = createSignal<{ games: Outdated; answer(agreed: boolean): void } | null>(null);

/** Makes a change, but asks before it sets played games aside. Gives whether the change was made. */
export async function askingFirst(send: (agreed: boolean) => Promise<Outdated>): Promise<boolean> {
  const games = await send(false);
  if (games.length === 0) return true;
  const agreed = await new Promise<boolean>((answer) => question.set({ games, answer }));
  question.set(null);
  if (agreed) await send(true);
  return agreed;
}

export function OutdatedQuestion({ view }: { view: Phases }): ReactNode {
  const asked = useSignal(question);
  useEffect(() => () => question.get()?.answer(false), []);
  if (!asked) return null;
  return (
    <FormDialog
      title={t('desk.setAside.question')}
      submitLabel={t('desk.setAside.agree')}
      danger
      onSubmit={() => asked.answer(true)}
      onClose={() => asked.answer(false)}
    >
      <p>{t('desk.refusal.outdates', { count: asked.games.length })}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="result-outdated" tabIndex={0}>
        {[...Map.groupBy(asked.games, (game) => roundOf(game, view))].map(([round, games]) => (
          <div key={round}>
            <h3 className="caption">{round}</h3>
            <ul>
              {games.map((game) => (
                <GameRow key={game.id} game={game} plain />
              ))}
            </ul>
          </div>
        ))}
      </div>
      <p className="muted">{t('desk.setAside.kept')}</p>
    </FormDialog>
  );
}
