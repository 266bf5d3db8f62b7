import type { ReactNode } from 'react';
import { DEVICES, type Device, withDevice } from '../../../core/bindings.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { isPad, type Seat } from '../../input/devices.ts';
import { usePluggedPads } from '../../input/gamepads.ts';
import { SeatKeys } from '../../input/KeysOf.tsx';
import { Select } from '../../ui/Field.tsx';
import { WayPicker } from './WayPicker.tsx';
import './device-picker.css';

/** How one person plays and with what, and all of their controls. */
export function DevicePicker({ seat }: { seat: Seat }): ReactNode {
  const { side, person, way, device, isAlone } = seat;
  const settings = useSettings();
  const pads = usePluggedPads();
  const choose = (chosen: Device): void =>
    changeSettings(isAlone ? { soloDevice: chosen } : { devices: withDevice(settings.devices, side, chosen) });
  return (
    <div className="device-picker">
      <div className="row">
        <WayPicker person={person} />
        <Select
          bare
          label={t('play.match.device', { person })}
          options={DEVICES.map((value) => ({ value, label: t(`play.controls.device.${value}`) }))}
          value={device}
          onChange={choose}
        />
      </div>
      <p className="muted">{t(`play.controls.way.${way}.about`)}</p>
      <SeatKeys seat={seat} moves="all" />
      {isPad(device) && !pads.includes(device) ? (
        <p className="problem" role="status">
          {t('play.match.padMissing')}
        </p>
      ) : (
        isAlone && <small className="muted">{t('play.match.anyDevice')}</small>
      )}
    </div>
  );
}
