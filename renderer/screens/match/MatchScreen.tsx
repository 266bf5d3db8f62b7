import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function MatchScreen(_params: ScreenParams['match']): ReactNode {
  return <Screen title="match" />;
}
