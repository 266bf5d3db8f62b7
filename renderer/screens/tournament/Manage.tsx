import { type ReactNode, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../../core/teams/team.ts';
import type { TournamentSummary } from '../../../core/tournament/view.ts';
import { api } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { attempt, toast } from '../../ui/toast.ts';
import { MinutesChoice } from './play/Pace.tsx';

interface ManageProps {
  tournament: Pick<TournamentSummary, 'id' | 'name' | 'archived' | 'rules'>;
  onDeleted?: () => void;
}

/** The name and the length of a match; archiving and deleting. */
export function Manage({ tournament: { id: tournamentId, name, archived, rules }, onDeleted }: ManageProps): ReactNode {
  const [dialog, setDialog] = useState<'manage' | 'delete' | null>(null);
  const [typed, setTyped] = useState(name);
  const [minutes, setMinutes] = useState(rules.minutes);
  const close = (): void => setDialog(null);
  const open = (): void => {
    setTyped(name);
    setMinutes(rules.minutes);
    setDialog('manage');
  };
  const save = async (): Promise<void> => {
    if (typed.trim() === '') throw new Error(t('desk.new.needsName'));
    await api.renameTournament({ tournamentId, name: typed });
    await api.setMatchLength({ tournamentId, minutes });
  };
  const archive = async (): Promise<void> => {
    await api.archiveTournament({ tournamentId, archived: !archived });
    toast(t(archived ? 'desk.manage.unarchived' : 'desk.manage.archived', { name }));
    close();
  };
  const remove = async (): Promise<void> => {
    await api.deleteTournament({ tournamentId });
    toast(t('desk.manage.deleted', { name }));
    onDeleted?.();
  };
  return (
    <>
      <Button look="quiet" icon="more" aria-label={t('desk.manage.open', { name })} onClick={open} />
      {dialog === 'manage' && (
        <FormDialog title={t('desk.tournament')} onSubmit={save} onClose={close}>
          <Field label={t('desk.new.name')}>
            <input maxLength={MAX_NAME_LENGTH} value={typed} onChange={({ target }) => setTyped(target.value)} />
          </Field>
          <MinutesChoice minutes={minutes} onChange={setMinutes} />
          <div className="row">
            <Button icon="archive" onClick={() => attempt(archive)}>
              {t(archived ? 'desk.manage.unarchive' : 'desk.manage.archive')}
            </Button>
            <Button icon="trash" onClick={() => setDialog('delete')}>
              {t('desk.manage.delete')}
            </Button>
          </div>
        </FormDialog>
      )}
      {dialog === 'delete' && (
        <FormDialog
          title={t('desk.manage.deleteQuestion', { name })}
          submitLabel={t('desk.manage.delete')}
          danger
          onSubmit={remove}
          onClose={close}
        >
          <p>{t('desk.manage.deleteHint')}</p>
        </FormDialog>
      )}
    </>
  );
}
