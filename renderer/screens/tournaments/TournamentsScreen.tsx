import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function TournamentsScreen(_params: ScreenParams['tournaments']): ReactNode {
  return <Screen title="tournaments" />;
}
