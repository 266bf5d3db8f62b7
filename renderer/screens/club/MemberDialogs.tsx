import { type ReactNode, useState } from 'react';
import { distinctName, MAX_RANKING, type RatedMember } from '../../../core/hall/members.ts';
import { MAX_NAME_LENGTH } from '../../../core/teams/team.ts';
import { api } from '../../app/api.ts';
import { language, t } from '../../app/text.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Field, Select } from '../../ui/Field.tsx';
import { NumberField } from '../tournament/plan/NumberField.tsx';

interface MemberDialogProps {
  member: RatedMember;
  members: readonly RatedMember[];
  onClose: () => void;
}

/** Without a member it adds one. */
export function MemberDialog({
  member,
  members,
  onClose,
}: Omit<MemberDialogProps, 'member'> & { member?: RatedMember }): ReactNode {
  const [name, setName] = useState(member?.name ?? '');
  const [club, setClub] = useState(member?.club ?? '');
  const [ranking, setRanking] = useState(member?.ranking ?? null);
  const fields = { name: name.trim(), club: club.trim() || null, ranking };
  const isAsBefore = fields.name === member?.name && fields.club === member.club;
  const shown = distinctName(
    fields,
    members.filter(({ team }) => team.id !== member?.team.id),
  );
  return (
    <FormDialog
      title={member ? t('club.members.edit', { name: member.team.name }) : t('club.members.add')}
      onSubmit={() => (member ? api.editMember({ ...fields, teamId: member.team.id }) : api.addMember(fields))}
      onClose={onClose}
    >
      <Field label={t('club.members.name')} hint={member && t('club.members.editHint')}>
        <input required maxLength={MAX_NAME_LENGTH} value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <Field label={t('club.members.club')}>
        <input maxLength={MAX_NAME_LENGTH} value={club} onChange={({ target }) => setClub(target.value)} />
      </Field>
      <NumberField label={t('club.members.ranking')} empty="" max={MAX_RANKING} value={ranking} onChange={setRanking} />
      {shown !== fields.name && !isAsBefore && <p role="status">{t('club.members.namesake', { name: shown })}</p>}
    </FormDialog>
  );
}

/** It starts at the next name in the alphabet, where another spelling most often is. */
export function MergeDialog({ member, members, onClose }: MemberDialogProps): ReactNode {
  const { id: teamId, name } = member.team;
  const others = members
    .map(({ team }) => team)
    .filter(({ id }) => id !== teamId)
    .sort((a, b) => a.name.localeCompare(b.name, language));
  const [intoTeamId, setInto] = useState(
    (others.find((other) => other.name.localeCompare(name, language) > 0) ?? others.at(-1))?.id ?? teamId,
  );
  const into = others.find(({ id }) => id === intoTeamId)?.name;
  return (
    <FormDialog
      title={t('club.members.merge', { name })}
      submitLabel={t('club.members.mergeIt')}
      onSubmit={() => api.mergeMembers({ teamId, intoTeamId })}
      onClose={onClose}
    >
      <Select
        label={t('club.members.mergeInto')}
        options={others.map((other) => ({ value: other.id, label: other.name }))}
        value={intoTeamId}
        onChange={setInto}
      />
      <p>{t('club.members.mergeHint', { name, into, count: member.games })}</p>
    </FormDialog>
  );
}
