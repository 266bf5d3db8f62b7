import { type ReactNode, useEffect, useState } from 'react';
import { ACTIONS, DEFAULT_KEYS, KEY_SETS, keyClash } from '../../../core/bindings.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { useKeyLabel } from '../../input/labels.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Binding, HeldDown } from './Binding.tsx';

export function KeyboardSettings(): ReactNode {
  const { keys } = useSettings();
  const keyLabel = useKeyLabel();
  const held = useHeldKeys();
  return (
    <>
      <div className="settings-line">
        <p className="muted">{t('play.settings.keysHint')}</p>
        <Button size="small" icon="undo" onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
          {t('play.settings.defaults')}
        </Button>
      </div>
      <div className="columns">
        {KEY_SETS.map((set) => (
          <Panel key={set} title={t(`play.controls.device.${set}`)}>
            <ul className="settings-bindings">
              {ACTIONS.map((action) => (
                <Binding
                  key={action}
                  device={set}
                  action={action}
                  bound={keys[set][action]}
                  isHeld={held.includes(keys[set][action])}
                  prompt={t('play.settings.pressKey')}
                  labelOf={keyLabel}
                  listen={listenForKeys}
                  clashOf={(code) => keyClash(keys, set, action, code)}
                  onBind={(code) => changeSettings({ keys: { ...keys, [set]: { ...keys[set], [action]: code } } })}
                />
              ))}
            </ul>
          </Panel>
        ))}
      </div>
      <Panel>
        <HeldDown labels={held.map(keyLabel)} />
        <p className="muted">{t('play.settings.keyTest')}</p>
      </Panel>
    </>
  );
}

function listenForKeys(offer: (code: string) => void, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    event.preventDefault();
    if (!event.repeat) offer(event.code);
  };
  window.addEventListener('keydown', onKey, { capture: true, signal });
}

function useHeldKeys(): string[] {
  const [held, setHeld] = useState<string[]>([]);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const press = ({ code }: KeyboardEvent): void => setHeld((now) => (now.includes(code) ? now : [...now, code]));
    const release = ({ code }: KeyboardEvent): void => setHeld((now) => now.filter((other) => other !== code));
    window.addEventListener('keydown', press, options);
    window.addEventListener('keyup', release, options);
    window.addEventListener('blur', () => setHeld([]), listening);
    return () => listening.abort();
  }, []);
  return held;
}
