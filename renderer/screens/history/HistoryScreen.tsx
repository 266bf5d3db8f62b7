import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function HistoryScreen(_params: ScreenParams['history']): ReactNode {
  return <Screen title="history" />;
}
