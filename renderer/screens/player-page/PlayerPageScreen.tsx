import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function PlayerPageScreen(_params: ScreenParams['playerPage']): ReactNode {
  return <Screen title="playerPage" />;
}
