import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function PersonPageScreen(_params: ScreenParams['personPage']): ReactNode {
  return <Screen title="personPage" />;
}
