import type { ReactNode } from 'react';
import { navigate } from '../../app/navigation.ts';
import { Button } from '../../ui/Button.tsx';
import { Screen } from '../../ui/Screen.tsx';

export default function HomeScreen(): ReactNode {
  const screens = [
    'quickMatch',
    'tournaments',
    'careers',
    'teams',
    'history',
    'lockerRoom',
    'practice',
    'settings',
  ] as const;
  return (
    <Screen title="Shaibu">
      {screens.map((screen) => (
        <Button key={screen} onClick={() => navigate({ screen })}>
          {screen}
        </Button>
      ))}
    </Screen>
  );
}
