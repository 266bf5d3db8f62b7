import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function PaperScreen(_params: ScreenParams['paper']): ReactNode {
  return <Screen title="paper" />;
}
