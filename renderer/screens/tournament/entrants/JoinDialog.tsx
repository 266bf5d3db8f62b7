import { type ReactNode, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../../../core/teams/team.ts';
import { isList } from '../../../../core/tournament/plan/plan.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api, useApi } from '../../../app/api.ts';
import { nameOf, t } from '../../../app/text.ts';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Field, Select } from '../../../ui/Field.tsx';
import { askingFirst } from '../results/OutdatedQuestion.tsx';

export function JoinDialog({ view, onClose }: { view: TournamentView; onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [teamId, setTeamId] = useState<number | null>(null);
  const { data: teams = [] } = useApi('teams', undefined);
  const free = teams.filter(({ id }) => view.entrants.every(({ team }) => team.id !== id));
  const join = (): unknown => {
    const person = name.trim();
    if (teamId === null && person === '') throw new Error(t('desk.teams.joinNeedsName'));
    const entry = {
      ...(teamId === null ? { team: person } : { teamId }),
      person: person || null,
      level: view.entrants[0]?.level,
    };
    return askingFirst((agreed) => api.joinTournament({ tournamentId: view.id, entry, agreed }));
  };
  return (
    <FormDialog title={t('desk.teams.join')} submitLabel={t('desk.new.add')} onSubmit={join} onClose={onClose}>
      <Field label={t('desk.teams.person')} hint={t('desk.teams.personHint')}>
        <input maxLength={MAX_NAME_LENGTH} value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <Select
        label={t('desk.table.team')}
        options={[
          { value: null, label: t('desk.teams.ownTeam') },
          ...free.map((team) => ({ value: team.id, label: nameOf(team) })),
        ]}
        value={teamId}
        onChange={setTeamId}
      />
      <p className="muted">{t(view.plan.phases.some(isList) ? 'desk.teams.joinListedHint' : 'desk.teams.joinHint')}</p>
    </FormDialog>
  );
}
