import { type ReactNode, useState } from 'react';
import type { TeamFields } from '../../../core/teams/team.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { TeamForm } from './TeamForm.tsx';

interface TeamDialogProps {
  title: string;
  submitLabel?: string;
  team: TeamFields;
  onSubmit: (team: TeamFields) => Promise<unknown>;
  onClose: () => void;
}

export function TeamDialog({ team, onSubmit, ...dialog }: TeamDialogProps): ReactNode {
  const [fields, setFields] = useState(team);
  return (
    <FormDialog wide onSubmit={() => onSubmit(fields)} {...dialog}>
      <TeamForm withCode value={fields} onChange={setFields} />
    </FormDialog>
  );
}
