import type { ReactNode } from 'react';
import type { Settings } from '../../../core/settings.ts';
import { api } from '../../app/api.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { sound } from '../../sound/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, Switch } from '../../ui/Field.tsx';
import { Panel } from '../../ui/Panel.tsx';
import './settings.css';

export function GeneralSettings(): ReactNode {
  const { language } = useSettings();
  return (
    <div className="stack settings-general">
      <Panel title={t('play.settings.language')}>
        <Choice<Settings['language']>
          bare
          label={t('play.settings.language')}
          // Each language in its own words, for whoever cannot read the present one.
          options={[
            { value: 'system', label: t('play.settings.systemLanguage') },
            { value: 'en', label: 'English' },
            { value: 'ru', label: 'Русский' },
          ]}
          value={language}
          onChange={(chosen) => changeSettings({ language: chosen })}
        />
      </Panel>
      <Panel title={t('play.settings.sound')}>
        <SoundSettings />
      </Panel>
      <Panel title={t('play.settings.picture')}>
        <PictureSettings />
      </Panel>
    </div>
  );
}

export function SoundSettings(): ReactNode {
  const { volume, muted } = useSettings();
  const percent = Math.round(volume * 100);
  return (
    <div className="settings-line">
      <label className="settings-volume">
        {t('play.settings.volume')}
        <input
          type="range"
          step={5}
          value={percent}
          onChange={(event) => {
            changeSettings({ volume: event.target.valueAsNumber / 100, muted: false });
            sound.menu('move');
          }}
        />
        <span className="muted" aria-hidden>
          {percent}%
        </span>
      </label>
      <Switch label={t('play.settings.muted')} checked={muted} onChange={(on) => changeSettings({ muted: on })} />
    </div>
  );
}

export function PictureSettings(): ReactNode {
  const { replays } = useSettings();
  return (
    <div className="settings-line">
      <Switch label={t('play.settings.replays')} checked={replays} onChange={(on) => changeSettings({ replays: on })} />
      <Button size="small" icon="fullScreen" onClick={() => api.toggleFullScreen()}>
        {t('play.settings.fullScreen')}
      </Button>
    </div>
  );
}
