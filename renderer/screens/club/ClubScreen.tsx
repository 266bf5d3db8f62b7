import { type ReactNode, useState } from 'react';
import { rowsOn } from '../../../core/api/page.ts';
import type { RatedMember } from '../../../core/hall/members.ts';
import type { Order } from '../../../core/stats/filter.ts';
import { fold } from '../../../core/text/fold.ts';
import { api, useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import type { StatsColumn } from '../../ui/tables/columns.tsx';
import { PersonLink } from '../../ui/tables/links.tsx';
import { Pager, usePage } from '../../ui/tables/Pager.tsx';
import { StatsTable } from '../../ui/tables/StatsTable.tsx';
import { attempt } from '../../ui/toast.ts';
import { sortedTable } from '../hall/sorted-table.ts';
import { MemberDialog, MergeDialog } from './MemberDialogs.tsx';

type Task = { kind: 'edit'; member?: RatedMember } | { kind: 'merge'; member: RatedMember };

/** Everyone who plays at real tables. */
export default function ClubScreen(): ReactNode {
  const query = useApi('members', undefined);
  const { data: members = [] } = query;
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);
  return (
    <Screen
      title={t('club.members.title')}
      subtitle={t('club.members.count', { count: members.length })}
      undoable
      actions={
        <>
          <Button icon="import" onClick={() => navigate({ screen: 'import', kind: 'entrants' })}>
            {t('rosters.import.title')}
          </Button>
          <Button look="primary" icon="plus" onClick={() => setTask({ kind: 'edit' })}>
            {t('club.members.add')}
          </Button>
        </>
      }
    >
      <Loaded query={query}>
        {() =>
          members.length === 0 ? (
            <Empty icon="person" title={t('club.members.empty')} text={t('club.members.emptyHint')} />
          ) : (
            <Members members={members} onTask={setTask} />
          )
        }
      </Loaded>
      {task?.kind === 'edit' && <MemberDialog member={task.member} members={members} onClose={close} />}
      {task?.kind === 'merge' && <MergeDialog member={task.member} members={members} onClose={close} />}
    </Screen>
  );
}

function Members({ members, onTask }: { members: RatedMember[]; onTask: (task: Task) => void }): ReactNode {
  const [search, setSearch] = useState('');
  const [order, onOrder] = useState<Order>({ by: 'person', reversed: false });
  const words = fold(search).split(' ');
  const found = members.filter(({ team, club }) =>
    words.every((word) => fold(`${team.name} ${club ?? ''}`).includes(word)),
  );
  const page = usePage('members', [search, order], found.length);
  const { rows, ...table } = sortedTable(columnsOf(onTask, members.length > 1), found, order, onOrder, 'actions');
  const label = t('club.members.title');
  return (
    <Panel>
      <input
        type="search"
        aria-label={t('club.members.search')}
        placeholder={t('club.members.search')}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {found.length === 0 ? (
        <p className="muted">{t('club.members.nobody')}</p>
      ) : (
        <StatsTable label={label} rows={rowsOn(page, rows)} {...table} />
      )}
      <Pager page={page} table={label} />
    </Panel>
  );
}

function columnsOf(onTask: (task: Task) => void, canMerge: boolean): StatsColumn<RatedMember>[] {
  const buttons = (member: RatedMember): ReactNode => {
    const { id: teamId, name } = member.team;
    const quiet = { look: 'quiet', size: 'small' } as const;
    return (
      <>
        <Button
          {...quiet}
          icon="edit"
          aria-label={t('club.members.edit', { name })}
          onClick={() => onTask({ kind: 'edit', member })}
        />
        <Button
          {...quiet}
          icon="swap"
          aria-label={t('club.members.merge', { name })}
          disabled={!canMerge}
          onClick={() => onTask({ kind: 'merge', member })}
        />
        <Button
          {...quiet}
          icon="trash"
          aria-label={t('club.members.delete', { name })}
          disabled={member.games > 0}
          onClick={() => attempt(() => api.deleteMember({ teamId }))}
        />
      </>
    );
  };
  return [
    {
      field: 'person',
      title: t('club.members.name'),
      isText: true,
      value: ({ team }) => team.name,
      cell: ({ team }) => <PersonLink person={team.name} />,
    },
    ...(['club', 'ranking', 'games', 'elo'] as const).map((field) => ({
      field,
      title: t(`club.members.${field}`),
      isText: field === 'club',
      value: (member: RatedMember) => member[field],
      cell: (member: RatedMember) => member[field],
    })),
    { field: 'actions', title: t('club.members.actions'), value: () => null, cell: buttons },
  ];
}
