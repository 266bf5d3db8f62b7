import { type ReactNode, useState } from 'react';
import { tablesOf } from '../../../../core/hall/turns.ts';
import { type Fixture, isOpen } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Select } from '../../../ui/Field.tsx';
import { pairOf } from '../schedule/GameRow.tsx';

/** A game's table number, which opens the way to another table. */
export function MoveGame({ view, game }: { view: TournamentView; game: Fixture }): ReactNode {
  const [table, setTable] = useState<number | null>(null);
  const optionFor = (value: number): { value: number; label: string } => {
    const there = view.fixtures.find((other) => other.turn === game.turn && other.table === value);
    return { value, label: `${value} · ${there ? pairOf(there) : t('desk.turn.free')}` };
  };
  return (
    <>
      <Button
        className="turn-table headline"
        aria-label={t('desk.turn.move', { table: game.table, pair: pairOf(game) })}
        disabled={!isOpen(game)}
        onClick={() => setTable(game.table)}
      >
        {game.table}
      </Button>
      {table !== null && (
        <FormDialog
          title={pairOf(game)}
          submitLabel={t('desk.turn.moveIt')}
          onSubmit={() => table === game.table || api.moveGame({ fixtureId: game.id, table })}
          onClose={() => setTable(null)}
        >
          <Select
            label={t('desk.turn.table')}
            options={Array.from({ length: tablesOf(view) }, (_, index) => optionFor(index + 1))}
            value={table}
            onChange={setTable}
          />
          <p className="muted">{t('desk.turn.moveHint')}</p>
        </FormDialog>
      )}
    </>
  );
}
