import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { PAUSE_BUTTON } from '../../../core/bindings.ts';
import { useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { type Seating, seatsOf } from '../../input/devices.ts';
import { everyFrame } from '../../input/frames.ts';
import { pluggedPads, usePluggedPads, watchButtons } from '../../input/gamepads.ts';
import type { PauseCause } from '../../input/take-controls.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { PictureSettings, SoundSettings } from '../settings/GeneralSettings.tsx';
import { DevicePicker } from './DevicePicker.tsx';

interface PauseMenuProps {
  seating: Seating;
  cause: PauseCause;
  onResume(): void;
  /** The buttons under Resume. */
  children: ReactNode;
}

export function PauseMenu({ seating, cause, onResume, children }: PauseMenuProps): ReactNode {
  useResumeOnStart(onResume);
  const seats = seatsOf(useSettings(), seating);
  return (
    <Dialog wide title={t('play.match.pause.title')} onClose={onResume}>
      <div className="pause">
        <div className="pause-buttons">
          <Button look="primary" size="large" icon="play" data-autofocus onClick={onResume}>
            {t('play.match.pause.resume')}
          </Button>
          {children}
        </div>
        <div className="stack">
          {cause !== 'asked' && <p className="problem">{t(`play.match.pause.${cause}`)}</p>}
          {seats.map((seat) => (
            <DevicePicker key={seat.name} seating={seating} seat={seat} isNamed />
          ))}
          <SoundSettings />
          <PictureSettings />
        </div>
      </div>
    </Dialog>
  );
}

function useResumeOnStart(onResume: () => void): void {
  const hasPad = usePluggedPads().length > 0;
  const resume = useEffectEvent(onResume);
  useEffect(() => {
    if (!hasPad) return;
    const polling = new AbortController();
    const freshButtons = watchButtons();
    everyFrame(
      () => freshButtons(pluggedPads()).some(({ button }) => button === PAUSE_BUTTON) && resume(),
      polling.signal,
    );
    return () => polling.abort();
  }, [hasPad]);
}
