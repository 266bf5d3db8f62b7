import type { ReactNode } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { Screen } from '../../ui/Screen.tsx';

export default function LockerRoomScreen(_params: ScreenParams['lockerRoom']): ReactNode {
  return <Screen title="lockerRoom" />;
}
