import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function NewTournamentScreen(_params: ScreenParams['newTournament']): ReactNode {
  return <Screen title="newTournament" />;
}
