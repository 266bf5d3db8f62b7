import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function PracticeScreen(_params: ScreenParams['practice']): ReactNode {
  return <Screen title="practice" />;
}
