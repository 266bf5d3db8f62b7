import type { ReactNode } from 'react';
import { DEVICES, type Device, withDevice } from '../../../core/bindings.ts';
import { SLOTS } from '../../../core/match/sides.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { isPad, type Seat, type Seating, seatsOf } from '../../input/devices.ts';
import { usePluggedPads } from '../../input/gamepads.ts';
import { SeatKeys } from '../../input/KeysOf.tsx';
import { Select } from '../../ui/Field.tsx';
import { SeatMark } from './Scoreboard.tsx';
import { WayPicker } from './WayPicker.tsx';
import './device-picker.css';

interface DevicePickerProps {
  seating: Seating;
  seat: Seat;
  /** Under the person's name. */
  isNamed: boolean;
}

/** How one person plays and with what, and all of their controls. */
export function DevicePicker({ seating, seat, isNamed }: DevicePickerProps): ReactNode {
  const { name, share, person, way, device, isAlone } = seat;
  const settings = useSettings();
  const pads = usePluggedPads();
  const held = Object.fromEntries(seatsOf(settings, seating).map((other) => [other.name, other.device]));
  const choose = (chosen: Device): void =>
    changeSettings(
      isAlone ? { soloDevice: chosen } : { devices: { ...settings.devices, ...withDevice(held, name, chosen) } },
    );
  return (
    <div className="device-picker">
      {isNamed && (
        <p className="device-person">
          <SeatMark seat={name} />
          <b className="truncated">{person}</b>
          {share.length < SLOTS.length && (
            <span className="muted">{t(`play.match.share.${name === seat.side ? 'right' : 'left'}`)}</span>
          )}
        </p>
      )}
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
