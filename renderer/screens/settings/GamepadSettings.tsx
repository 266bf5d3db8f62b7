import { type ReactNode, useEffect, useState } from 'react';
import { BUTTON_ACTIONS, buttonClash, DEFAULT_BUTTONS, PADS, type Pad } from '../../../core/bindings.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { everyFrame } from '../../input/frames.ts';
import { pluggedPads, usePluggedPads, watchButtons } from '../../input/gamepads.ts';
import { buttonLabel } from '../../input/labels.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Binding, HeldDown } from './Binding.tsx';

/** The others are for doubles, and appear once they are plugged in. */
const ALWAYS_SHOWN = 2;

export function GamepadSettings(): ReactNode {
  const plugged = usePluggedPads();
  const shown = PADS.filter((pad, place) => place < ALWAYS_SHOWN || plugged.includes(pad));
  return (
    <>
      <div className="settings-line">
        <p className="muted">{t('play.settings.buttonsHint')}</p>
        <Button size="small" icon="undo" onClick={() => changeSettings({ buttons: DEFAULT_BUTTONS })}>
          {t('play.settings.defaults')}
        </Button>
      </div>
      <div className="columns">
        {shown.map((pad) => (
          <PadPanel key={pad} pad={pad} />
        ))}
      </div>
    </>
  );
}

function PadPanel({ pad }: { pad: Pad }): ReactNode {
  const { buttons } = useSettings();
  const isPlugged = usePluggedPads().includes(pad);
  const held = useHeldButtons(pad, isPlugged);
  return (
    <Panel
      title={t(`play.controls.device.${pad}`)}
      actions={
        <span className="badge" data-tone={isPlugged ? 'good' : undefined}>
          {t(isPlugged ? 'play.settings.plugged' : 'play.settings.unplugged')}
        </span>
      }
    >
      <ul className="settings-bindings">
        {BUTTON_ACTIONS.map((action) => (
          <Binding
            key={action}
            device={pad}
            action={action}
            bound={buttons[pad][action]}
            isHeld={held.includes(buttons[pad][action])}
            prompt={t('play.settings.pressButton')}
            labelOf={buttonLabel}
            listen={listenForButtons}
            clashOf={(button) => buttonClash(buttons, pad, action, button)}
            onBind={(button) =>
              changeSettings({ buttons: { ...buttons, [pad]: { ...buttons[pad], [action]: button } } })
            }
          />
        ))}
      </ul>
      {isPlugged && !pluggedPads().get(pad)?.isMapped && <p className="muted">{t('play.settings.unmapped')}</p>}
      {isPlugged ? (
        <HeldDown labels={held.map(buttonLabel)} />
      ) : (
        <p className="row muted settings-held">{t('play.settings.plugHint')}</p>
      )}
    </Panel>
  );
}

/** From any pad, so that someone with one pad alone is never left waiting for the other. */
function listenForButtons(offer: (button: number) => void, signal: AbortSignal): void {
  const freshButtons = watchButtons();
  everyFrame(() => {
    const [fresh] = freshButtons(pluggedPads());
    if (fresh) offer(fresh.button);
  }, signal);
}

function useHeldButtons(pad: Pad, isPlugged: boolean): readonly number[] {
  const [held, setHeld] = useState<readonly number[]>([]);
  useEffect(() => {
    if (!isPlugged) return;
    const polling = new AbortController();
    everyFrame(() => {
      const now = pluggedPads().get(pad)?.held ?? [];
      setHeld((before) => (before.join() === now.join() ? before : now));
    }, polling.signal);
    return () => polling.abort();
  }, [pad, isPlugged]);
  return isPlugged ? held : [];
}
