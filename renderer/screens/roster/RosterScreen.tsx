import { type ReactNode, useState } from 'react';
import type { RosterView } from '../../../core/api/rosters.ts';
import type { ScreenParams } from '../../../core/route.ts';
import { idsOf, membersOf } from '../../../core/teams/squad.ts';
import { api, useApi } from '../../app/api.ts';
import { forgetRoutes, navigate } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { attempt } from '../../ui/toast.ts';
import { LineUpEditor } from './LineUpEditor.tsx';
import { RosterTable } from './RosterTable.tsx';
import { MOST_SHOWN, useSearch } from './search.tsx';
import { TeamDialog } from './TeamDialog.tsx';
import './roster.css';

export default function RosterScreen({ teamId }: ScreenParams['roster']): ReactNode {
  const query = useApi('roster', { teamId });
  const roster = <Loaded query={query}>{(view) => <Roster view={view} />}</Loaded>;
  // An undo can take the team away, and Redo has to stay within reach.
  return query.isError ? (
    <Screen undoable title={t('rosters.teams.title')}>
      {roster}
    </Screen>
  ) : (
    roster
  );
}

function Roster({ view }: { view: RosterView }): ReactNode {
  const { team, players } = view;
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const actions = (
    <>
      <Button icon="chart" onClick={() => navigate({ screen: 'teamPage', teamId: team.id })}>
        {t('rosters.team.record')}
      </Button>
      <Button icon="jersey" onClick={() => setDialog('edit')}>
        {t('rosters.team.edit')}
      </Button>
      {!team.nation && (
        <Button icon="trash" aria-label={t('rosters.team.delete')} onClick={() => setDialog('delete')} />
      )}
    </>
  );
  return (
    <Screen
      undoable
      title={nameOf(team)}
      subtitle={[team.code, t('rosters.teams.players', { count: players.length })].filter(Boolean).join(' · ')}
      picture={<TeamBadge team={team} size={3.2} />}
      actions={actions}
    >
      <Tabs
        label={t('rosters.team.tabs')}
        tabs={[
          { id: 'roster', label: t('rosters.team.roster'), content: <RosterTable view={view} /> },
          { id: 'squad', label: t('rosters.team.squad'), content: <SquadTab view={view} /> },
        ]}
      />
      {dialog === 'edit' && (
        <TeamDialog
          title={t('rosters.team.edit')}
          team={{ ...team, name: nameOf(team) }}
          // A nation whose name is left alone goes on being translated.
          onSubmit={(fields) =>
            api.editTeam({ ...fields, id: team.id, name: fields.name === nameOf(team) ? team.name : fields.name })
          }
          onClose={close}
        />
      )}
      {dialog === 'delete' && (
        <FormDialog
          danger
          title={t('rosters.team.delete')}
          submitLabel={t('rosters.team.delete')}
          onSubmit={() =>
            api
              .deleteTeam({ teamId: team.id })
              .then(() => forgetRoutes((route) => 'teamId' in route && route.teamId === team.id))
          }
          onClose={close}
        >
          <p>{t('rosters.team.deleteQuestion', { team: team.name })}</p>
        </FormDialog>
      )}
    </Screen>
  );
}

function SquadTab({ view: { team, players, squad } }: { view: RosterView }): ReactNode {
  const picked = new Set(membersOf(squad).map(({ id }) => id));
  const reserves = players.filter(({ id }) => !picked.has(id));
  const search = useSearch(t('rosters.player.search'), reserves, ({ name }) => name);
  return (
    <>
      {reserves.length > MOST_SHOWN && <div className="row">{search.field}</div>}
      <LineUpEditor
        squad={squad}
        kit={team.kit}
        reserves={search.found}
        onChange={(next) => attempt(() => api.setSquad({ teamId: team.id, squad: idsOf(next) }))}
      />
      {search.rest}
    </>
  );
}
