import { type ReactNode, useState } from 'react';
import { MAX_ENTRANTS } from '../../../../core/tournament/rules.ts';
import type { Entrant } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { navigate } from '../../../app/navigation.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Choice } from '../../../ui/Field.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { attempt } from '../../../ui/toast.ts';
import { askingFirst } from '../results/OutdatedQuestion.tsx';
import { EntrantName } from './EntrantName.tsx';
import { JoinDialog } from './JoinDialog.tsx';
import { PeopleDialog } from './People.tsx';

type Games = 'forfeited' | 'annulled';

export function TeamsTab({ view }: { view: TournamentView }): ReactNode {
  const [dialog, setDialog] = useState<'people' | 'join' | Entrant | null>(null);
  const close = (): void => setDialog(null);
  const withdraw = ({ team }: Entrant, games: Games | null): Promise<boolean> =>
    askingFirst((agreed) => api.withdrawTeam({ tournamentId: view.id, teamId: team.id, games, agreed }));
  const actions = (
    <>
      <Button size="small" icon="person" onClick={() => setDialog('people')}>
        {t('desk.people.title')}
      </Button>
      <Button
        size="small"
        icon="plus"
        disabled={view.entrants.length >= MAX_ENTRANTS}
        onClick={() => setDialog('join')}
      >
        {t('desk.teams.join')}
      </Button>
    </>
  );
  return (
    <Panel title={t('desk.tab.teams')} actions={actions}>
      <table className="table standings">
        <thead>
          <tr>
            <th scope="col" className="number">
              {t('desk.teams.seed')}
            </th>
            <th scope="col">{t('desk.table.team')}</th>
            <th scope="col">{t('desk.teams.playedBy')}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {view.entrants.map((entrant) => (
            <tr key={entrant.team.id}>
              <td className="number figure">{entrant.seed}</td>
              <th scope="row" className="standings-team desk-half">
                <div>
                  <EntrantName entrant={{ ...entrant, person: null }} />
                  {entrant.withdrawal && <span className="badge">{t(`desk.teams.left.${entrant.withdrawal}`)}</span>}
                </div>
              </th>
              <td className="standings-team desk-half whole-name">
                {entrant.person ?? (
                  <span className="muted">
                    {t('app.computer')} · {t(`app.level.${entrant.level}`)}
                  </span>
                )}
              </td>
              <td className="number">
                <Button
                  look="quiet"
                  size="small"
                  onClick={() => navigate({ screen: 'roster', teamId: entrant.team.id })}
                >
                  {t('desk.teams.roster')}
                </Button>{' '}
                <Button
                  size="small"
                  onClick={() => (entrant.withdrawal ? attempt(() => withdraw(entrant, null)) : setDialog(entrant))}
                >
                  {t(entrant.withdrawal ? 'desk.teams.reinstate' : 'desk.teams.withdraw')}
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {dialog === 'people' && <PeopleDialog view={view} onClose={close} />}
      {dialog === 'join' && <JoinDialog view={view} onClose={close} />}
      {dialog && typeof dialog === 'object' && (
        <WithdrawDialog entrant={dialog} onSubmit={(games) => withdraw(dialog, games)} onClose={close} />
      )}
    </Panel>
  );
}

interface WithdrawProps {
  entrant: Entrant;
  onSubmit: (games: Games) => unknown;
  onClose: () => void;
}

function WithdrawDialog({ entrant, onSubmit, onClose }: WithdrawProps): ReactNode {
  const [games, setGames] = useState<Games>('forfeited');
  return (
    <FormDialog
      title={t('desk.teams.withdrawTeam', { team: nameOf(entrant.team) })}
      submitLabel={t('desk.teams.withdraw')}
      danger
      onSubmit={() => onSubmit(games)}
      onClose={onClose}
    >
      <Choice
        label={t('desk.teams.itsGames')}
        options={(['forfeited', 'annulled'] as const).map((value) => ({ value, label: t(`desk.teams.${value}`) }))}
        value={games}
        onChange={setGames}
      />
      <p>{t(`desk.teams.${games}Hint`)}</p>
    </FormDialog>
  );
}
