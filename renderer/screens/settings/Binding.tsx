import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { type Action, type Clash, type Device, PAUSE_KEY } from '../../../core/bindings.ts';
import { t } from '../../app/text.ts';
import { holdControls } from '../../input/take-controls.ts';
import { sound } from '../../sound/sound.ts';

interface BindingProps<Input> {
  device: Device;
  action: Action;
  bound: Input;
  isHeld: boolean;
  prompt: string;
  labelOf(input: Input): string;
  /** Offers each key or button that goes down, until `signal` aborts. */
  listen(offer: (input: Input) => void, signal: AbortSignal): void;
  clashOf(input: Input): Clash | null;
  onBind(input: Input): void;
}

/** An action and its key or button. Once clicked, it takes the next one that is pressed and free. */
export function Binding<Input>(props: BindingProps<Input>): ReactNode {
  const { device, action, bound, isHeld, prompt, labelOf, listen, clashOf, onBind } = props;
  const [capture, setCapture] = useState<{ refusal: string | null } | null>(null);
  const isCapturing = capture !== null;

  const offer = useEffectEvent((input: Input): void => {
    const clash = clashOf(input);
    setCapture(clash && { refusal: refusalOf(clash, labelOf(input)) });
    if (clash) sound.menu('refuse');
    else onBind(input);
  });

  useEffect(() => {
    if (!isCapturing) return;
    const listening = new AbortController();
    const cancelOnEscape = (event: KeyboardEvent): void => {
      if (event.code !== PAUSE_KEY) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      setCapture(null);
    };
    holdControls(listening.signal);
    window.addEventListener('keydown', cancelOnEscape, { capture: true, signal: listening.signal });
    listen(offer, listening.signal);
    return () => listening.abort();
  }, [isCapturing, listen]);

  return (
    <li>
      <button
        type="button"
        className="settings-binding"
        data-held={isHeld}
        aria-pressed={isCapturing}
        aria-label={t('play.settings.binding', { ...namesOf(device, action), key: labelOf(bound) })}
        onClick={() => setCapture(isCapturing ? null : { refusal: null })}
        onBlur={() => setCapture(null)}
      >
        {t(`play.controls.action.${action}`)}
        <kbd>{isCapturing ? prompt : labelOf(bound)}</kbd>
      </button>
      {capture?.refusal && (
        <p className="problem" role="alert">
          {capture.refusal}
        </p>
      )}
    </li>
  );
}

function namesOf(device: Device, action: Action): { device: string; action: string } {
  return { device: t(`play.controls.device.${device}`), action: t(`play.controls.action.${action}`) };
}

function refusalOf(clash: Clash, key: string): string {
  return clash.kind === 'reserved'
    ? t('play.settings.reserved', { key })
    : t('play.settings.taken', { key, ...namesOf(clash.device, clash.action) });
}

export function HeldDown({ labels }: { labels: readonly string[] }): ReactNode {
  return (
    <div className="row settings-held">
      <span className="caption">{t('play.settings.held')}</span>
      <output className="row">
        {labels.length === 0 && <span className="muted">{t('play.settings.nothingHeld')}</span>}
        {[...new Set(labels)].map((label) => (
          <kbd key={label}>{label}</kbd>
        ))}
      </output>
    </div>
  );
}
