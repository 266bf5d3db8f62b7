import { type ReactNode, useState } from 'react';
import { phaseName } from '../../../core/tournament/names.ts';
import type { PhaseView } from '../../../core/tournament/view.ts';
import { t } from '../../app/text.ts';
import { Choice } from '../../ui/Field.tsx';
import { currentAmong, type Phases } from './phases.ts';

/** Shows one of these phases. It follows the play until one is chosen. */
export function PhaseChoice({
  view,
  phases,
  children,
}: {
  view: Phases;
  phases: PhaseView[];
  children: (phase: PhaseView) => ReactNode;
}): ReactNode {
  const [chosen, setChosen] = useState<number | null>(null);
  const phase = phases.find(({ id }) => id === chosen) ?? currentAmong(phases, view);
  if (!phase) return null;
  return (
    <>
      {phases.length > 1 && (
        <Choice
          bare
          label={t('desk.plan.phase')}
          options={phases.map(({ id, name }) => ({ value: id, label: phaseName(t, name) }))}
          value={phase.id}
          onChange={setChosen}
        />
      )}
      {children(phase)}
    </>
  );
}
