import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function TeamsScreen(_params: ScreenParams['teams']): ReactNode {
  return <Screen title="teams" />;
}
