import type { ReactNode } from 'react';
import { t } from '../../app/text.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { GamepadSettings } from './GamepadSettings.tsx';
import { GeneralSettings } from './GeneralSettings.tsx';
import { KeyboardSettings } from './KeyboardSettings.tsx';
import './settings.css';

export default function SettingsScreen(): ReactNode {
  return (
    <Screen title={t('play.settings.title')}>
      <Tabs
        label={t('play.settings.title')}
        tabs={[
          { id: 'general', label: t('play.settings.general'), content: <GeneralSettings /> },
          { id: 'keyboard', label: t('play.settings.keyboard'), content: <KeyboardSettings /> },
          { id: 'gamepads', label: t('play.settings.gamepads'), content: <GamepadSettings /> },
        ]}
      />
    </Screen>
  );
}
