import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function RosterScreen(_params: ScreenParams['roster']): ReactNode {
  return <Screen title="roster" />;
}
