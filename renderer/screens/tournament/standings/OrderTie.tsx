import { type ReactNode, useState } from 'react';
import { shuffled } from '../../../../core/random.ts';
import type { Entrant } from '../../../../core/tournament/tournament.ts';
import type { PhaseView, StandingRow } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { EntrantName } from '../entrants/EntrantName.tsx';
import { Order } from '../Order.tsx';
import { askingFirst } from '../results/OutdatedQuestion.tsx';

interface OrderTieProps {
  tournamentId: number;
  phase: PhaseView;
  /** Level on points. */
  rows: readonly StandingRow[];
}

/** Lots or a deciding game, for those whom no earlier tie-break parts. */
export function OrderTie({ tournamentId, phase, rows }: OrderTieProps): ReactNode {
  const [order, setOrder] = useState<Entrant[] | null>(null);
  const isOpen = ({ tieBreak }: StandingRow): boolean =>
    phase.rules.tieBreaks.includes('order') ||
    !!tieBreak?.steps.some(({ measure }) => measure.quantity === 'seed' || measure.quantity === 'order');
  const level = rows.filter(isOpen).map(({ entrant }) => entrant);
  if (level.length < 2) return null;
  const save = (teamIds: number[]): unknown =>
    askingFirst((agreed) => api.orderTie({ tournamentId, phaseId: phase.id, teamIds, agreed }));
  return (
    <>
      <Button size="small" icon="swap" onClick={() => setOrder(level)}>
        {t('desk.standings.setOrder')}
      </Button>
      {order && (
        <FormDialog
          title={t('desk.standings.setOrder')}
          onSubmit={() => save(order.map(({ team }) => team.id))}
          onClose={() => setOrder(null)}
        >
          <p className="muted">{t('desk.standings.orderHint')}</p>
          <Order
            label={t('desk.step.order')}
            items={order}
            nameOf={({ team }) => nameOf(team)}
            onChange={setOrder}
            keepsAll
          >
            {(entrant) => (
              <span className="order-name">
                <EntrantName entrant={entrant} />
              </span>
            )}
          </Order>
          <Button icon="shuffle" onClick={() => setOrder(shuffled(Math.random, order))}>
            {t('desk.new.drawLots')}
          </Button>
        </FormDialog>
      )}
    </>
  );
}
