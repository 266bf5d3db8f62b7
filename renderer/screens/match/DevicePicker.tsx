import type { ReactNode } from 'react';
import { DEVICES, type Device, withDevice } from '../../../core/bindings.ts';
import type { Side } from '../../../core/match/sides.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { deviceOf, isPad, peopleIn, type Seating } from '../../input/devices.ts';
import { usePluggedPads } from '../../input/gamepads.ts';
import { ALL_MOVES, KeysOf } from '../../input/KeysOf.tsx';
import { Select } from '../../ui/Field.tsx';

/** What one person plays with, and all of its controls. */
export function DevicePicker({ seating, side }: { seating: Seating; side: Side }): ReactNode {
  const settings = useSettings();
  const pads = usePluggedPads();
  const device = deviceOf(settings, seating, side);
  const isAlone = peopleIn(seating).length === 1;
  const choose = (chosen: Device): void =>
    changeSettings(isAlone ? { soloDevice: chosen } : { devices: withDevice(settings.devices, side, chosen) });
  return (
    <>
      <Select
        bare
        label={t('play.match.device', { person: seating[side].person })}
        options={DEVICES.map((value) => ({ value, label: t(`play.controls.device.${value}`) }))}
        value={device}
        onChange={choose}
      />
      <KeysOf seating={seating} side={side} moves={ALL_MOVES} />
      {isPad(device) && !pads.includes(device) ? (
        <p className="problem" role="status">
          {t('play.match.padMissing')}
        </p>
      ) : (
        isAlone && <small className="muted">{t('play.match.anyDevice')}</small>
      )}
    </>
  );
}
