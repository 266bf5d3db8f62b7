import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function MatchPageScreen(_params: ScreenParams['matchPage']): ReactNode {
  return <Screen title="matchPage" />;
}
