import { type ReactNode, useEffect, useRef } from 'react';
import { goBack } from '../app/navigation.ts';
import { useShortcut } from '../app/shortcuts.ts';
import { t } from '../app/text.ts';
import { Button } from './Button.tsx';
import { UndoButtons } from './UndoButtons.tsx';

interface ScreenProps {
  title: string;
  subtitle?: ReactNode;
  /** A badge, emblem or portrait before the title. */
  picture?: ReactNode;
  actions?: ReactNode;
  /** Shows Undo and Redo, on a screen that changes tournaments or rosters. */
  undoable?: boolean;
  children?: ReactNode;
}

/** The frame of every screen but the menu and the ice: Back (also Escape), a title, and a body that scrolls. */
export function Screen({ title, subtitle, picture, actions, undoable, children }: ScreenProps): ReactNode {
  const body = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) body.current?.focus();
  }, []);
  useShortcut(['Escape'], goBack);
  return (
    <div className="screen">
      <header className="screen-header">
        <Button look="quiet" icon="back" aria-label={t('app.back')} onClick={goBack} />
        {picture}
        <div className="screen-title">
          <h1>{title}</h1>
          {subtitle && <div className="muted">{subtitle}</div>}
        </div>
        <div className="row screen-actions">
          {undoable && <UndoButtons />}
          {actions}
        </div>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <main className="screen-body" ref={body} tabIndex={0}>
        {children}
      </main>
    </div>
  );
}
