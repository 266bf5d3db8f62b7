import { type ReactNode, type Ref, useImperativeHandle } from 'react';
import { t } from '../../app/text.ts';

export interface TypedNames {
  /** Adds the names that still stand in the field, and gives whether there were any. */
  addForgotten(): boolean;
}

interface NameBoxProps {
  label: string;
  text: string;
  onChange: (text: string) => void;
  /** `notice` is to be shown once they are added. */
  onAdd: (notice: string) => void;
  notice: string;
  ref: Ref<TypedNames>;
  /** The buttons. */
  children: ReactNode;
}

/** Takes typed names and pasted columns alike. Enter adds them. */
export function NameBox({ label, text, onChange, onAdd, notice, ref, children }: NameBoxProps): ReactNode {
  useImperativeHandle(ref, () => ({
    addForgotten: () => {
      if (text.trim() !== '') onAdd(t('desk.new.forgotten'));
      return text.trim() !== '';
    },
  }));
  return (
    <>
      <div className="row entrants-add">
        <textarea
          aria-label={label}
          placeholder={label}
          value={text}
          onChange={({ target }) => onChange(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            onAdd('');
          }}
        />
        {children}
      </div>
      {notice && (
        <p className="problem" role="alert" key={notice} ref={bringIntoView}>
          {notice}
        </p>
      )}
    </>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
