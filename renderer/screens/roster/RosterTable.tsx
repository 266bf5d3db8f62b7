import { type ReactNode, useState } from 'react';
import type { RosterView } from '../../../core/api/rosters.ts';
import { SLOTS } from '../../../core/match/sides.ts';
import { membersOf } from '../../../core/teams/squad.ts';
import type { Player } from '../../../core/teams/team.ts';
import { api } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { PlayerLink } from '../../ui/tables/links.tsx';
import { attempt, toast } from '../../ui/toast.ts';
import { ExportButton } from '../export/ExportButton.tsx';
import { PlayerDialog } from './PlayerDialog.tsx';
import { ratingsOf } from './RatingBars.tsx';
import { useSearch } from './search.tsx';
import { TransferDialog } from './TransferDialog.tsx';

const RATINGS = [...ratingsOf('F'), ...ratingsOf('G')];

type Task = { kind: 'edit'; player?: Player } | { kind: 'transfer'; player: Player };

export function RosterTable({ view }: { view: RosterView }): ReactNode {
  const { team, players, retired } = view;
  const [task, setTask] = useState<Task | null>(null);
  const search = useSearch(t('rosters.player.search'), [...players, ...retired], (one) => `${one.number} ${one.name}`);
  const foundRetired = search.found.filter((player) => retired.includes(player));
  const close = (): void => setTask(null);
  return (
    <>
      <div className="row">
        <Button look="primary" icon="plus" onClick={() => setTask({ kind: 'edit' })}>
          {t('rosters.player.add')}
        </Button>
        <Button icon="import" onClick={() => navigate({ screen: 'import', kind: 'roster', teamId: team.id })}>
          {t('rosters.import.title')}
        </Button>
        {players.length > 0 && <ExportButton table={{ what: 'roster', teamId: team.id }} />}
        {players.length > 0 && search.field}
      </div>
      {players.length === 0 ? (
        <Empty icon="person" title={t('rosters.player.none')} text={t('rosters.player.noneText')} />
      ) : (
        <Panel>
          <table className="table roster-table">
            <thead>
              <tr>
                <th className="number">{t('rosters.player.number')}</th>
                <th>{t('rosters.player.name')}</th>
                <th>{t('rosters.player.position')}</th>
                <th>{t('rosters.player.inSquad')}</th>
                {RATINGS.map((rating) => (
                  <th key={rating}>{t(`rosters.rating.${rating}`)}</th>
                ))}
                <th className="number">{t('rosters.player.actions')}</th>
              </tr>
            </thead>
            <tbody>
              {search.found
                .filter((player) => !foundRetired.includes(player))
                .map((player) => (
                  <PlayerRow key={player.id} player={player} view={view} onTask={setTask} />
                ))}
            </tbody>
          </table>
          <small className="muted">{t('rosters.rating.note')}</small>
        </Panel>
      )}
      {foundRetired.length > 0 && (
        <Panel title={t('rosters.player.retired')}>
          <ul className="columns roster-retired">
            {foundRetired.map((player) => (
              <li key={player.id} className="roster-name">
                <Button
                  size="small"
                  icon="undo"
                  onClick={() => attempt(() => api.retirePlayer({ playerId: player.id, retired: false }))}
                >
                  {t('rosters.player.bringBack')} <span className="visually-hidden">{player.name}</span>
                </Button>
                <PlayerLink player={{ playerId: player.id, name: player.name }} />
                <DeleteButton player={player} view={view} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {search.rest}
      {task?.kind === 'edit' && <PlayerDialog teamId={team.id} player={task.player} onClose={close} />}
      {task?.kind === 'transfer' && <TransferDialog fromTeamId={team.id} player={task.player} onClose={close} />}
    </>
  );
}

interface PlayerRowProps {
  player: Player;
  view: RosterView;
  onTask: (task: Task) => void;
}

function PlayerRow({ player, view, onTask }: PlayerRowProps): ReactNode {
  const place = membersOf(view.squad).findIndex(({ id }) => id === player.id);
  const slot = SLOTS[place];
  const named = { player: player.name };
  const retire = async (): Promise<void> => {
    await api.retirePlayer({ playerId: player.id, retired: true });
    toast(t('rosters.player.retiredToast', named));
  };
  return (
    <tr>
      <td className="number headline">{player.number}</td>
      <th scope="row">
        <div className="roster-name">
          <Portrait player={player} kit={view.team.kit} goalie={player.position === 'G'} size={2.1} />
          <PlayerLink player={{ playerId: player.id, name: player.name }} />
        </div>
      </th>
      <td className="muted">{t(`app.position.${player.position}`)}</td>
      <td>
        {place >= 0 && (
          <span className="badge" data-tone={slot && 'ice'} title={slot && t(`app.slot.${slot}`)}>
            {slot ? t(`rosters.lineUp.short.${slot}`) : t('rosters.player.onBench')}
          </span>
        )}
      </td>
      {RATINGS.map((rating) => (
        <td key={rating} className="roster-rating">
          {ratingsOf(player.position).includes(rating) && (
            <div>
              {Math.round(player.ratings[rating])}
              <progress aria-hidden max={100} value={player.ratings[rating]} />
            </div>
          )}
        </td>
      ))}
      <td className="number">
        <Button
          look="quiet"
          size="small"
          icon="edit"
          aria-label={t('rosters.player.edit', named)}
          onClick={() => onTask({ kind: 'edit', player })}
        />
        <Button
          look="quiet"
          size="small"
          icon="swap"
          aria-label={t('rosters.player.transfer', named)}
          onClick={() => onTask({ kind: 'transfer', player })}
        />
        <Button
          look="quiet"
          size="small"
          icon="archive"
          aria-label={t('rosters.player.retire', named)}
          onClick={() => attempt(retire)}
        />
        <DeleteButton player={player} view={view} />
      </td>
    </tr>
  );
}

function DeleteButton({ player: { id: playerId, name }, view }: Omit<PlayerRowProps, 'onTask'>): ReactNode {
  const remove = async (): Promise<void> => {
    await api.deletePlayer({ playerId });
    toast(t('rosters.player.deletedToast', { player: name }));
  };
  return (
    <Button
      look="quiet"
      size="small"
      icon="trash"
      aria-label={t('rosters.player.delete', { player: name })}
      disabled={view.withGames.includes(playerId)}
      onClick={() => attempt(remove)}
    />
  );
}
