import './pager.css';
import type { ReactNode } from 'react';
import type { PageRange } from '../../../core/api/page.ts';
import { t } from '../../app/text.ts';
import { Button } from '../Button.tsx';
import { numberText } from './numbers.ts';
import { useRemembered } from './remembered.ts';

const PAGE_ROWS = 25;

interface Page extends PageRange {
  total: number;
  turnTo: (offset: number) => void;
}

function lastOffset(total: number, limit: number): number {
  return Math.max(0, Math.ceil(total / limit) - 1) * limit;
}

/** The page of `list` that is open. It is the first again whenever `view`, the list's filter and order, changes. */
export function usePage(list: string, view: unknown, total: number, limit = PAGE_ROWS): Page {
  const seen = JSON.stringify(view);
  const [open, setOpen] = useRemembered(`page of ${list}`, { seen, offset: 0 });
  return {
    offset: open.seen === seen ? Math.min(open.offset, lastOffset(total, limit)) : 0,
    total,
    limit,
    turnTo: (offset) => setOpen({ seen, offset: Math.max(0, Math.min(offset, lastOffset(total, limit))) }),
  };
}

export function askedFor({ offset, limit }: Page): PageRange {
  return { offset, limit };
}

export function Pager({ page: { offset, total, limit, turnTo }, table }: { page: Page; table: string }): ReactNode {
  if (total <= limit) return null;
  // A disabled button would drop the keyboard's focus on reaching either end.
  const back = { size: 'small', look: 'quiet', 'aria-disabled': offset === 0 } as const;
  const on = { ...back, 'aria-disabled': offset === lastOffset(total, limit) };
  const [first, last, all] = [offset + 1, Math.min(total, offset + limit), total].map((count) => numberText(count));
  return (
    <nav className="row stats-pager" aria-label={t('stats.pager.label', { table })}>
      <Button {...back} onClick={() => turnTo(0)}>
        {t('stats.pager.first')}
      </Button>
      <Button {...back} icon="back" aria-label={t('stats.pager.previous')} onClick={() => turnTo(offset - limit)} />
      <span className="muted" aria-live="polite">
        {t('stats.pager.range', { first, last, total: all })}
      </span>
      <Button {...on} icon="forward" aria-label={t('stats.pager.next')} onClick={() => turnTo(offset + limit)} />
      <Button {...on} onClick={() => turnTo(total)}>
        {t('stats.pager.last')}
      </Button>
    </nav>
  );
}
