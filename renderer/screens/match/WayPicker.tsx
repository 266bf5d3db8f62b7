import type { ReactNode } from 'react';
import { WAYS } from '../../../core/match/controls.ts';
import { wayOf, withWay } from '../../../core/settings.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { Choice } from '../../ui/Field.tsx';

export function WayPicker({ person }: { person: string }): ReactNode {
  const settings = useSettings();
  return (
    <Choice
      bare
      label={t('play.match.way', { person })}
      options={WAYS.map((value) => ({ value, label: t(`play.controls.way.${value}.name`) }))}
      value={wayOf(settings, person)}
      onChange={(way) => changeSettings(withWay(settings, person, way))}
    />
  );
}
