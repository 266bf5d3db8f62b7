import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { t } from '../app/text.ts';
import { Button } from './Button.tsx';
import { messageOf } from './toast.ts';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. Focus starts on the element with `data-autofocus`, else on the first. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => opener?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      className="dialog"
      data-wide={wide}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}

interface FormDialogProps extends Omit<DialogProps, 'children'> {
  submitLabel?: string;
  danger?: boolean;
  /** The dialog closes when this succeeds. When it fails, the cause shows and what was typed stays. */
  onSubmit: () => unknown;
  children?: ReactNode;
}

/** A form or a question, with Cancel and one button that goes ahead. */
export function FormDialog({ submitLabel, danger, onSubmit, children, ...dialog }: FormDialogProps): ReactNode {
  const [failure, setFailure] = useState<string | null>(null);
  const isSending = useRef(false);
  const submit = async (): Promise<void> => {
    if (isSending.current) return;
    isSending.current = true;
    try {
      await onSubmit();
      dialog.onClose();
    } catch (error) {
      setFailure(messageOf(error));
    } finally {
      isSending.current = false;
    }
  };
  return (
    <Dialog {...dialog}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          void submit();
        }}
      >
        {children}
        {failure && (
          <p className="problem" role="alert">
            {failure}
          </p>
        )}
        <div className="row dialog-buttons">
          <Button look="quiet" onClick={dialog.onClose}>
            {t('app.cancel')}
          </Button>
          <Button look={danger ? 'danger' : 'primary'} type="submit">
            {submitLabel ?? t('app.save')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
