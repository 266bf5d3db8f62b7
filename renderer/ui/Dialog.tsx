import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { followEscape } from '../app/shortcuts.ts';
import { t } from '../app/text.ts';
import { Button } from './Button.tsx';
import { TYPED_INTO } from './Field.tsx';
import { messageOf } from './toast.ts';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Told of Escape instead of `onClose`, and the dialog stays open. */
  onEscape?: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. Focus starts on the element with `data-autofocus`, else on the first. */
export function Dialog({ title, onClose, onEscape, wide, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => opener?.focus();
  }, []);
  const mustStay = onEscape !== undefined;
  useEffect(() => (mustStay && dialog.current ? followEscape(dialog.current) : undefined), [mustStay]);
  return (
    <dialog
      ref={dialog}
      className="dialog"
      data-wide={wide}
      aria-labelledby={titleId}
      // The browser lets a page refuse only every other Escape, so a dialog that must stay reads the key itself.
      closedby={mustStay ? 'none' : 'closerequest'}
      onCancel={(event) => {
        if (event.target !== dialog.current || !mustStay) return;
        event.preventDefault();
        onEscape();
      }}
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}

/** The last row of a dialog that asks nothing: Close, and any further buttons. */
export function DialogFoot({ onClose, children }: { onClose: () => void; children?: ReactNode }): ReactNode {
  return (
    <div className="row dialog-buttons">
      <Button look="quiet" onClick={onClose}>
        {t('app.close')}
      </Button>
      {children}
    </div>
  );
}

interface FormDialogProps extends Omit<DialogProps, 'children' | 'onEscape'> {
  submitLabel?: string;
  danger?: boolean;
  /** The dialog closes when this succeeds. When it fails, the cause shows and what was typed stays. */
  onSubmit: () => unknown;
  /** Told of a success instead of `onClose`, unless the user asked to leave while it was being sent. */
  onDone?: () => void;
  children?: ReactNode;
}

/** A form or a question, with Cancel and one button that goes ahead. Cancel asks before it throws away what was typed. */
export function FormDialog({ submitLabel, danger, onSubmit, onDone, children, ...dialog }: FormDialogProps): ReactNode {
  const [failure, setFailure] = useState<string | null>(null);
  const [hasTyped, setTyped] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  const isSending = useRef(false);
  const leavesOnceSent = useRef(false);
  const lastField = useRef<HTMLElement>(null);
  const stay = (): void => {
    setLeaving(false);
    lastField.current?.focus();
  };
  const cancel = (): void => {
    if (!hasTyped) dialog.onClose();
    else if (isSending.current) leavesOnceSent.current = true;
    else setLeaving(true);
  };
  const submit = async (): Promise<void> => {
    if (isSending.current) return;
    isSending.current = true;
    try {
      await onSubmit();
      if (onDone && !leavesOnceSent.current) onDone();
      else dialog.onClose();
    } catch (error) {
      setFailure(messageOf(error));
    } finally {
      isSending.current = false;
      leavesOnceSent.current = false;
    }
  };
  return (
    <Dialog {...dialog} onEscape={hasTyped ? (isLeaving ? stay : cancel) : undefined}>
      <form
        className="stack"
        onChange={({ target }) => {
          if (!target.matches(TYPED_INTO)) return;
          lastField.current = target;
          setTyped(true);
          setLeaving(false);
        }}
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
        {isLeaving ? (
          <div className="row dialog-buttons" key="leaving">
            <p role="alert">{t('app.discardQuestion')}</p>
            {/* It may stand where Cancel stood, under the second half of a double click. */}
            <Button look="danger" onClick={({ detail }) => detail < 2 && dialog.onClose()}>
              {t('app.discard')}
            </Button>
            <Button look="primary" autoFocus onClick={stay}>
              {t('app.keepEditing')}
            </Button>
          </div>
        ) : (
          <div className="row dialog-buttons">
            <Button look="quiet" onClick={cancel}>
              {t('app.cancel')}
            </Button>
            <Button look={danger ? 'danger' : 'primary'} type="submit">
              {submitLabel ?? t('app.save')}
            </Button>
          </div>
        )}
      </form>
    </Dialog>
  );
}
