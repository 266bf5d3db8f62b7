import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function CareerScreen(_params: ScreenParams['career']): ReactNode {
  return <Screen title="career" />;
}
