import { type ReactNode, useState } from 'react';
import { consequenceLines } from '../../../../core/tournament/consequences.ts';
import type { Entrant, LeavingKind } from '../../../../core/tournament/tournament.ts';
import { api, useApi } from '../../../app/api.ts';
import { nameOf, t } from '../../../app/text.ts';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Choice, Switch } from '../../../ui/Field.tsx';
import { messageOf } from '../../../ui/toast.ts';

const KINDS = ['forfeited', 'kept', 'annulled'] as const;

interface WithdrawProps {
  tournamentId: number;
  /** One who has left is brought back. */
  entrant: Entrant;
  onClose: () => void;
}

/** Shows all that follows from each way of leaving, before anything is changed. */
export function WithdrawDialog({ tournamentId, entrant: { team, withdrawal }, onClose }: WithdrawProps): ReactNode {
  const [games, setGames] = useState<LeavingKind | null>(withdrawal ? null : 'forfeited');
  const [redraw, setRedraw] = useState(false);
  const leaving = { tournamentId, teamId: team.id, games, redraw };
  const { data, error, isFetching } = useApi('withdrawalConsequences', leaving, { keepPrevious: true });
  const leave = async (): Promise<void> => {
    if (isFetching) throw new Error(t('desk.teams.readFirst'));
    await api.withdrawTeam({ ...leaving, agreed: true });
  };
  return (
    <FormDialog
      title={t(games ? 'desk.teams.withdrawTeam' : 'desk.teams.reinstateTeam', { team: nameOf(team) })}
      submitLabel={t(games ? 'desk.teams.withdraw' : 'desk.teams.reinstate')}
      danger={games !== null}
      onSubmit={leave}
      onClose={onClose}
    >
      {games && (
        <Choice<LeavingKind | null>
          label={t('desk.teams.itsGames')}
          options={KINDS.map((value) => ({ value, label: t(`desk.teams.${value}`) }))}
          value={games}
          onChange={setGames}
        />
      )}
      {(redraw || data?.canRedraw) && <Switch label={t('desk.teams.redraw')} checked={redraw} onChange={setRedraw} />}
      {error && <p className="problem">{messageOf(error)}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className="desk-consequences" aria-label={t('desk.teams.follows')} aria-busy={isFetching} tabIndex={0}>
        {data &&
          consequenceLines(t, data).map(({ text, items }) => (
            <div key={text}>
              <p>{text}</p>
              <ul>
                {[...items.entries()].map(([line, item]) => (
                  <li key={line}>{item}</li>
                ))}
              </ul>
            </div>
          ))}
      </section>
    </FormDialog>
  );
}
