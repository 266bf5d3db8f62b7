import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function ImportScreen(_params: ScreenParams['import']): ReactNode {
  return <Screen title="import" />;
}
