import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function BoardScreen(_params: ScreenParams['board']): ReactNode {
  return <Screen title="board" />;
}
