import './hall.css';
import { type ReactNode, useState } from 'react';
import { tablesOf } from '../../../core/hall/turns.ts';
import { MAX_TABLES } from '../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { api, askAgain } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { attempt } from '../../ui/toast.ts';

/** A new number counts only when it is sent, because it deals the coming turns again. */
export function TablesField({ view }: { view: TournamentView }): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const stored = String(tablesOf(view));
  const send = async (): Promise<void> => {
    await api.setTables({ tournamentId: view.id, tables: Number(draft ?? stored) });
    await askAgain();
    setDraft(null);
  };
  return (
    <form
      className="row tables-field"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(send);
      }}
    >
      <label className="row">
        <span className="caption">{t('hall.tables')}</span>
        <input
          type="number"
          min={1}
          max={MAX_TABLES}
          required
          value={draft ?? stored}
          onChange={({ target }) => setDraft(target.value)}
          onKeyDown={({ key }) => key === 'Escape' && setDraft(null)}
        />
      </label>
      {draft !== null && draft !== stored && (
        <>
          <Button size="small" type="submit">
            {t('hall.setTables')}
          </Button>
          <small className="muted">{t('hall.tablesHint')}</small>
        </>
      )}
    </form>
  );
}
