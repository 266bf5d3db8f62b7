import './order.css';
import { type ReactNode, useRef } from 'react';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';

/** Fewer are passed as quickly with Tab. */
const LONG_LIST = 8;

/** Lets the keyboard pass a long list of controls in one step. */
export function Skippable({ count, children }: { count: number; children: ReactNode }): ReactNode {
  const end = useRef<HTMLSpanElement>(null);
  return (
    <div className="skippable">
      {count >= LONG_LIST && (
        <Button size="small" icon="down" onClick={() => end.current?.focus()}>
          {t('desk.new.skip')}
        </Button>
      )}
      {children}
      <span ref={end} tabIndex={-1} />
    </div>
  );
}
