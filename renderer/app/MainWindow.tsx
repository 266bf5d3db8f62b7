import { type ReactNode, useEffect } from 'react';
import { dayText } from '../screens/history/when.ts';
import { toast } from '../ui/toast.ts';
import { useApi } from './api.ts';
import { DataDialogs } from './DataDialogs.tsx';
import { editing } from './gamepad/pad-field.ts';
import { followGamepads } from './gamepad/pad-menus.ts';
import { applyVolume, soundMenus } from './menu-sounds.ts';
import { wasRecovered } from './navigation.ts';
import { onDemand } from './on-demand.tsx';
import { useSettings } from './settings.ts';
import { useSignal } from './signal.ts';
import { t } from './text.ts';

const PadEditor = onDemand(() => import('./gamepad/PadEditor.tsx'));
const ClockSignals = onDemand(() => import('../screens/hall/ClockSignals.tsx'));

followGamepads();
soundMenus();
// An alphabet that is loaded for the first name in it would lay that name's whole screen out again.
for (const face of document.fonts) void face.load();
// Before the first click needs it. A failure shows then.
requestIdleCallback(() => import('./InnerScreen.tsx').catch(() => {}));
// The first date loads the calendar, which would hold up the first list.
requestIdleCallback(() => dayText(new Date().toISOString()));

/** What the main window has on every screen, and the TV board and a printed page have not. */
export default function MainWindow(): ReactNode {
  const { volume, muted } = useSettings();
  const { data: clocks = {} } = useApi('clocks', undefined);
  // Known ahead, so that a portrait is drawn with its screen and not after it.
  useApi('looks', undefined);
  const padField = useSignal(editing);
  useEffect(() => void applyVolume({ volume, muted }), [volume, muted]);
  useEffect(() => {
    performance.mark('main window');
    if (wasRecovered) toast(t('app.launch.recovered'));
  }, []);
  return (
    <>
      <DataDialogs />
      {padField && <PadEditor field={padField} />}

      {Object.entries(clocks).map(([tournamentId, clock]) => (
        <ClockSignals key={tournamentId} clock={clock} muted={muted} />
      ))}
    </>
  );
}
