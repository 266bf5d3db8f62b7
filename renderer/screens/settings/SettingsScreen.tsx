import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function SettingsScreen(_params: ScreenParams['settings']): ReactNode {
  return <Screen title="settings" />;
}
