import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function QuickMatchScreen(_params: ScreenParams['quickMatch']): ReactNode {
  return <Screen title="quickMatch" />;
}
