import type { ReactNode } from 'react';
import { useSignal } from '../app/signal.ts';
import { t } from '../app/text.ts';
import { Button } from './Button.tsx';
import { shownToast } from './toast.ts';

export function Toasts(): ReactNode {
  const shown = useSignal(shownToast);
  if (!shown) return null;
  const { message, retry } = shown;
  const close = (): void => shownToast.set(null);
  return (
    // As a popover it lies above an open dialog.
    <div
      key={message}
      ref={(element) => element?.showPopover()}
      popover="manual"
      className="toast"
      role={retry ? 'alert' : 'status'}
    >
      <span>{message}</span>
      {retry && (
        <>
          <Button
            size="small"
            onClick={() => {
              close();
              retry();
            }}
          >
            {t('app.retry')}
          </Button>
          <Button size="small" look="quiet" icon="close" aria-label={t('app.close')} onClick={close} />
        </>
      )}
    </div>
  );
}
