import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function CareersScreen(_params: ScreenParams['careers']): ReactNode {
  return <Screen title="careers" />;
}
