import { type ReactNode, useState } from 'react';
import { MAX_ENTRANTS } from '../../../../core/tournament/rules.ts';
import type { Entrant } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api, useApi } from '../../../app/api.ts';
import { navigate } from '../../../app/navigation.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { EntrantName } from './EntrantName.tsx';
import { JoinDialog } from './JoinDialog.tsx';
import { JoinEvening } from './JoinEvening.tsx';
import { aboutMember } from './member.ts';
import { PeopleDialog } from './People.tsx';
import { WithdrawDialog } from './WithdrawDialog.tsx';

export function TeamsTab({ view }: { view: TournamentView }): ReactNode {
  const [dialog, setDialog] = useState<'people' | 'werePeople' | 'join' | Entrant | null>(null);
  const close = (): void => setDialog(null);
  const isHall = view.venue === 'tables';
  const { data: members = [] } = useApi('members', undefined, { enabled: isHall });
  const memberOf = new Map(members.map((member) => [member.team.id, member]));
  const actions = (
    <>
      {isHall ? (
        <Button size="small" icon="edit" onClick={() => navigate({ screen: 'club' })}>
          {t('desk.evening.renameOrMerge')}
        </Button>
      ) : (
        <>
          <Button size="small" icon="swap" onClick={() => setDialog('werePeople')}>
            {t('desk.evening.werePeople')}
          </Button>
          <Button size="small" icon="person" onClick={() => setDialog('people')}>
            {t('desk.people.title')}
          </Button>
        </>
      )}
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
    <Panel title={t(isHall ? 'desk.tab.people' : 'desk.tab.teams')} actions={actions}>
      <table className="table standings">
        <thead>
          <tr>
            <th scope="col" className="number">
              {t('desk.teams.seed')}
            </th>
            <th scope="col">{t(isHall ? 'desk.player' : 'desk.table.team')}</th>
            <th scope="col">{t(isHall ? 'desk.evening.club' : 'desk.teams.playedBy')}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {view.entrants.map((entrant) => (
            <tr key={entrant.team.id}>
              <td className="number headline">{entrant.seed}</td>
              <th scope="row" className="standings-team desk-half">
                <div>
                  <EntrantName entrant={{ ...entrant, person: null }} />
                  {entrant.withdrawal && (
                    <span className="badge">{t(`desk.teams.left.${entrant.withdrawal.games}`)}</span>
                  )}
                </div>
              </th>
              <td className="standings-team desk-half whole-name">
                {isHall ? (
                  <span className="muted">{aboutMember(memberOf.get(entrant.team.id))}</span>
                ) : (
                  (entrant.person ?? (
                    <span className="muted">
                      {t('app.computer')} · {t(`app.level.${entrant.level}`)}
                    </span>
                  ))
                )}
              </td>
              <td className="number">
                <Button
                  look="quiet"
                  size="small"
                  onClick={() =>
                    navigate(
                      isHall
                        ? { screen: 'personPage', person: entrant.team.name }
                        : { screen: 'roster', teamId: entrant.team.id },
                    )
                  }
                >
                  {t(isHall ? 'desk.evening.record' : 'desk.teams.roster')}
                </Button>{' '}
                <Button size="small" onClick={() => setDialog(entrant)}>
                  {t(entrant.withdrawal ? 'desk.teams.reinstate' : 'desk.teams.withdraw')}
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {dialog === 'people' && <PeopleDialog view={view} onClose={close} />}
      {dialog === 'join' &&
        (isHall ? <JoinEvening {...{ view, members }} onClose={close} /> : <JoinDialog view={view} onClose={close} />)}
      {dialog === 'werePeople' && (
        <FormDialog
          title={t('desk.evening.werePeople')}
          onSubmit={() => api.makePeople({ tournamentId: view.id })}
          onClose={close}
        >
          <p>{t('desk.evening.werePeopleHint')}</p>
        </FormDialog>
      )}
      {dialog && typeof dialog === 'object' && (
        <WithdrawDialog tournamentId={view.id} entrant={dialog} onClose={close} />
      )}
    </Panel>
  );
}
