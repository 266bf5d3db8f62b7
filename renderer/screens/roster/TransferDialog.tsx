import { type ReactNode, useState } from 'react';
import type { Player } from '../../../core/teams/team.ts';
import { api, useApi } from '../../app/api.ts';
import { nameOf, t } from '../../app/text.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Select } from '../../ui/Field.tsx';

interface TransferDialogProps {
  player: Player;
  fromTeamId: number;
  onClose: () => void;
}

export function TransferDialog({ player, fromTeamId, onClose }: TransferDialogProps): ReactNode {
  const teams = useApi('teams', undefined).data?.filter(({ id }) => id !== fromTeamId);
  const [chosenId, setChosenId] = useState<number>();
  if (!teams) return null;
  const teamId = chosenId ?? teams[0]?.id ?? fromTeamId;
  return (
    <FormDialog
      title={t('rosters.player.transfer', { player: player.name })}
      submitLabel={t('rosters.player.doTransfer')}
      onSubmit={() => api.transferPlayer({ playerId: player.id, teamId })}
      onClose={onClose}
    >
      <Select
        label={t('rosters.player.newTeam')}
        options={teams.map((team) => ({ value: team.id, label: nameOf(team) }))}
        value={teamId}
        onChange={setChosenId}
      />
      <p className="muted">{t('rosters.player.transferNote')}</p>
    </FormDialog>
  );
}
