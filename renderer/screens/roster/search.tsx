import { type ReactNode, useState } from 'react';
import { fold } from '../../../core/text/fold.ts';
import { t } from '../../app/text.ts';

/** More than any real roster or evening has; an imported file can hold thousands. */
export const MOST_SHOWN = 100;

interface Search<Item> {
  found: Item[];
  field: ReactNode;
  /** Says so when some are left out. */
  rest: ReactNode;
}

export function useSearch<Item>(label: string, items: readonly Item[], textOf: (item: Item) => string): Search<Item> {
  const [text, setText] = useState('');
  const wanted = fold(text);
  const found = wanted ? items.filter((item) => fold(textOf(item)).includes(wanted)) : items;
  return {
    found: found.slice(0, MOST_SHOWN),
    field: (
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    ),
    rest: found.length > MOST_SHOWN && (
      <p className="muted">{t('rosters.teams.more', { shown: MOST_SHOWN, total: found.length })}</p>
    ),
  };
}
