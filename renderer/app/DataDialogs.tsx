import type { ReactNode } from 'react';
import { lossOf, type Recovery } from '../../core/api/app.ts';
import { say } from '../../core/text/translate.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, FormDialog } from '../ui/Dialog.tsx';
import { attempt, toast } from '../ui/toast.ts';
import { api, queryClient, useApi } from './api.ts';
import { isAskingToRestore } from './menu-commands.ts';
import { goHome } from './navigation.ts';
import { useSignal } from './signal.ts';
import { language, t } from './text.ts';

/** The questions about the data as a whole, which can come up on any screen. */
export function DataDialogs(): ReactNode {
  const { data: recovery } = useApi('recovery', undefined);
  const isAsking = useSignal(isAskingToRestore);
  if (recovery) return <RecoveryOffer {...recovery} />;
  if (!isAsking) return null;
  const restore = async (): Promise<void> => {
    if (await api.restore()) showRestored();
  };
  return (
    <FormDialog
      title={t('app.data.restoreTitle')}
      submitLabel={t('app.data.chooseBackup')}
      onSubmit={restore}
      onClose={() => isAskingToRestore.set(false)}
    >
      <p>{t('app.data.restoreText')}</p>
    </FormDialog>
  );
}

function RecoveryOffer(recovery: Recovery): ReactNode {
  const { setAsideIn, backup } = recovery;
  const answer = (restore: boolean): Promise<unknown> =>
    attempt(async () => {
      await api.answerRecovery({ restore });
      if (restore) showRestored();
      else goHome();
    });
  const date = backup && new Date(backup.madeAt).toLocaleString(language, { dateStyle: 'long', timeStyle: 'short' });
  return (
    // Escape answers nothing: the offer comes again at the next launch.
    <Dialog
      title={t(setAsideIn === null ? 'app.data.missingTitle' : 'app.data.damagedTitle')}
      onClose={() => queryClient.setQueryData(['recovery', undefined], null)}
    >
      <div className="stack">
        <p>{say(t, lossOf(recovery))}</p>
        <p>{date ? t('app.data.offer', { date }) : t('app.data.noBackup')}</p>
        <div className="row dialog-buttons">
          <Button onClick={() => answer(false)}>{t('app.data.startAfresh')}</Button>
          {backup && (
            <Button look="primary" data-autofocus onClick={() => answer(true)}>
              {t('app.data.restoreLatest')}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}

function showRestored(): void {
  // The screens behind may be of things that the backup does not have.
  goHome();
  toast(t('app.data.restored'));
}
