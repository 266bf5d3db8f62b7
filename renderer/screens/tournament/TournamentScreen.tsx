import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function TournamentScreen(_params: ScreenParams['tournament']): ReactNode {
  return <Screen title="tournament" />;
}
