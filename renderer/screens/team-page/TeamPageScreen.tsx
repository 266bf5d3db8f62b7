import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function TeamPageScreen(_params: ScreenParams['teamPage']): ReactNode {
  return <Screen title="teamPage" />;
}
