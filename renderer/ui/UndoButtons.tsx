import type { ReactNode } from 'react';
import { api, useApi } from '../app/api.ts';
import { language, t } from '../app/text.ts';
import { Button } from './Button.tsx';
import { attempt, toast } from './toast.ts';

export async function revert(direction: 'undo' | 'redo'): Promise<void> {
  const change = await attempt(api[direction]);
  if (change) toast(t(direction === 'undo' ? 'app.undone' : 'app.redone', { change: change[language] }));
}

export function UndoButtons(): ReactNode {
  const { data } = useApi('undoState', undefined);
  return (['undo', 'redo'] as const).map((direction) => {
    const change = data?.[direction];
    return (
      <Button
        key={direction}
        look="quiet"
        icon={direction}
        disabled={!change}
        aria-label={change ? t(`app.${direction}Change`, { change: change[language] }) : t(`app.${direction}`)}
        onClick={() => revert(direction)}
      />
    );
  });
}
