import { type ReactNode, useState } from 'react';
import { t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { type Subject, useSitter, wearerOf } from '../../art/sitters.ts';
import { Icon } from '../../ui/Icon.tsx';
import { LookDialog } from './LookDialog.tsx';
import './look.css';

/** A portrait that opens its own editor. */
export function LookButton({ size, ...subject }: Subject & { size: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const sitter = useSitter(subject);
  return (
    <>
      <button
        type="button"
        className="look-button"
        aria-label={t('looks.edit')}
        title={t('looks.edit')}
        onClick={() => setOpen(true)}
      >
        <Portrait {...subject} size={size} />
        <Icon name="edit" />
      </button>
      {isOpen && sitter && <LookDialog wearer={wearerOf(subject)} sitter={sitter} onClose={() => setOpen(false)} />}
    </>
  );
}
