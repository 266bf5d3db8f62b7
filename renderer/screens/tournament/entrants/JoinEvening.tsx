import { type ReactNode, useId, useState } from 'react';
import { type Member, membersFor } from '../../../../core/hall/members.ts';
import { MAX_NAME_LENGTH } from '../../../../core/teams/team.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { t } from '../../../app/text.ts';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Field, Switch } from '../../../ui/Field.tsx';
import { askingFirst } from '../results/OutdatedQuestion.tsx';

interface JoinEveningProps {
  view: TournamentView;
  members: readonly Member[];
  onClose: () => void;
}

export function JoinEvening({ view, members, onClose }: JoinEveningProps): ReactNode {
  const [name, setName] = useState('');
  const [club, setClub] = useState('');
  const [isOther, setOther] = useState(false);
  const list = useId();
  const fields = { name: name.trim(), club: club.trim() || null };
  const [known] = membersFor([fields], members);
  const join = (): unknown => {
    if (fields.name === '') throw new Error(t('desk.evening.needsName'));
    const person = known && !isOther ? { teamId: known.team.id } : { ...fields, namesake: true };
    return askingFirst((agreed) => api.joinEvening({ tournamentId: view.id, person, agreed }));
  };
  return (
    <FormDialog title={t('desk.teams.join')} submitLabel={t('desk.new.add')} onSubmit={join} onClose={onClose}>
      <Field label={t('desk.teams.person')}>
        <input list={list} maxLength={MAX_NAME_LENGTH} value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <datalist id={list}>
        {members
          .filter(({ team }) => view.entrants.every((entrant) => entrant.team.id !== team.id))
          .map(({ team }) => (
            <option key={team.id} value={team.name} />
          ))}
      </datalist>
      <Field label={t('desk.evening.club')}>
        <input maxLength={MAX_NAME_LENGTH} value={club} onChange={({ target }) => setClub(target.value)} />
      </Field>
      {known && (
        <Switch label={t('desk.evening.namesake', { name: known.team.name })} checked={isOther} onChange={setOther} />
      )}
      <p className="muted">{t('desk.teams.joinHint')}</p>
    </FormDialog>
  );
}
