import './pager.css';
import type { ReactNode } from 'react';
import { t } from '../../app/text.ts';
import { Button } from '../Button.tsx';
import { numberText } from './numbers.ts';
import { useRemembered } from './remembered.ts';

export const PAGE_ROWS = 25;

export interface Page {
  offset: number;
  total: number;
  size: number;
  turnTo: (offset: number) => void;
}

function lastOffset(total: number, size: number): number {
  return Math.max(0, Math.ceil(total / size) - 1) * size;
}

/** The page of `list` that is open. It is the first again whenever `view`, the list's filter and order, changes. */
export function usePage(list: string, view: unknown, total: number, size = PAGE_ROWS): Page {
  const seen = JSON.stringify(view);
  const [open, setOpen] = useRemembered(`page of ${list}`, { seen, offset: 0 });
  return {
    offset: open.seen === seen ? Math.min(open.offset, lastOffset(total, size)) : 0,
    total,
    size,
    turnTo: (offset) => setOpen({ seen, offset: Math.max(0, Math.min(offset, lastOffset(total, size))) }),
  };
}

export function rowsOn<Row>({ offset, size }: Page, rows: readonly Row[]): Row[] {
  return rows.slice(offset, offset + size);
}

export function Pager({ page: { offset, total, size, turnTo }, table }: { page: Page; table: string }): ReactNode {
  if (total <= size) return null;
  // A disabled button would drop the keyboard's focus on reaching either end.
  const back = { size: 'small', look: 'quiet', 'aria-disabled': offset === 0 } as const;
  const on = { ...back, 'aria-disabled': offset === lastOffset(total, size) };
  const [first, last, all] = [offset + 1, Math.min(total, offset + size), total].map((count) => numberText(count));
  return (
    <nav className="row stats-pager" aria-label={t('stats.pager.label', { table })}>
      <Button {...back} onClick={() => turnTo(0)}>
        {t('stats.pager.first')}
      </Button>
      <Button {...back} icon="back" aria-label={t('stats.pager.previous')} onClick={() => turnTo(offset - size)} />
      <span className="muted" aria-live="polite">
        {t('stats.pager.range', { first, last, total: all })}
      </span>
      <Button {...on} icon="forward" aria-label={t('stats.pager.next')} onClick={() => turnTo(offset + size)} />
      <Button {...on} onClick={() => turnTo(total)}>
        {t('stats.pager.last')}
      </Button>
    </nav>
  );
}
