import { type ReactNode, useState } from 'react';
import { NATIONS, type TeamFields } from '../../../core/teams/team.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/Field.tsx';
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
  const teams = useApi('teams', undefined).data;
  const flags = NATIONS.filter((flag) => flag === team.nation || teams?.every(({ nation }) => nation !== flag));
  return (
    <FormDialog wide onSubmit={() => onSubmit(fields)} {...dialog}>
      <TeamForm withCode value={fields} onChange={setFields} />
      {flags.length > 0 && (
        <Choice
          label={t('looks.badge')}
          options={[
            { value: null, label: t('looks.crest') },
            ...flags.map((value) => ({ value, label: t('looks.flag', { nation: t(`app.nation.${value}`) }) })),
          ]}
          value={fields.nation}
          onChange={(nation) => setFields({ ...fields, nation })}
        />
      )}
    </FormDialog>
  );
}
