import { type ReactNode, useState } from 'react';
import { SLOTS } from '../../../core/match/sides.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import type { Team } from '../../../core/teams/team.ts';
import { api, useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useSearch } from '../roster/search.tsx';
import { TeamDialog } from '../roster/TeamDialog.tsx';
import './teams.css';

export default function TeamsScreen(): ReactNode {
  const teams = useApi('teams', undefined);
  const [isAdding, setAdding] = useState(false);
  const turn = teams.data?.length ?? 0;
  const actions = (
    <>
      <Button icon="import" onClick={() => navigate({ screen: 'import', kind: 'roster' })}>
        {t('rosters.import.title')}
      </Button>
      <Button look="primary" icon="plus" onClick={() => setAdding(true)}>
        {t('rosters.teams.add')}
      </Button>
    </>
  );
  return (
    <Screen undoable title={t('rosters.teams.title')} actions={actions}>
      <Loaded query={teams}>{(all) => <TeamCards teams={all} />}</Loaded>
      {isAdding && (
        <TeamDialog
          title={t('rosters.teams.add')}
          submitLabel={t('rosters.team.create')}
          team={{ ...teamCalled('', turn), crest: turn }}
          onSubmit={async (fields) => navigate({ screen: 'roster', teamId: (await api.addTeam(fields)).id })}
          onClose={() => setAdding(false)}
        />
      )}
    </Screen>
  );
}

function TeamCards({ teams }: { teams: Team[] }): ReactNode {
  const sizes = useApi('rosterSizes', undefined).data;
  const search = useSearch(t('rosters.teams.search'), teams, (team) => `${nameOf(team)} ${team.code ?? ''}`);
  return (
    <>
      <div className="row">{search.field}</div>
      <ul className="teams-grid">
        {search.found.map((team) => (
          <li key={team.id}>
            <TeamCard team={team} size={sizes && (sizes[team.id] ?? 0)} />
          </li>
        ))}
      </ul>
      {search.found.length === 0 && (
        <Empty icon="search" title={t('rosters.teams.noneFound')} text={t('rosters.teams.noneFoundText')} />
      )}
      {search.rest}
    </>
  );
}

function TeamCard({ team, size }: { team: Team; size: number | undefined }): ReactNode {
  const lineUp = useApi('squad', { teamId: team.id }).data?.lineUp;
  return (
    <button
      type="button"
      className="teams-card"
      style={{ backgroundImage: `linear-gradient(110deg, transparent 55%, ${team.kit.base}55)` }}
      onClick={() => navigate({ screen: 'roster', teamId: team.id })}
    >
      <TeamBadge team={team} size={4} />
      <span className="teams-card-text">
        <span className="headline truncated">{nameOf(team)}</span>
        <span className="muted truncated">
          {size === 0 ? t('rosters.teams.standInsOnly') : size && t('rosters.teams.players', { count: size })}
        </span>
      </span>
      <span className="teams-card-starters">
        {lineUp &&
          SLOTS.map((slot) => (
            <Portrait key={slot} player={lineUp[slot]} kit={team.kit} goalie={slot === 'G'} size={2.1} />
          ))}
      </span>
      <Jersey kit={team.kit} size={6} className="teams-card-jersey" />
    </button>
  );
}
