import type { ReactNode } from 'react';
import { type PhasePlan, SERIES_LENGTHS } from '../../../../core/tournament/plan/plan.ts';
import { KNOCKOUT_ROUNDS } from '../../../../core/tournament/stage.ts';
import { t } from '../../../app/text.ts';
import { Choice, Select, Switch } from '../../../ui/Field.tsx';

type Length = (typeof SERIES_LENGTHS)[number];

const LENGTHS = SERIES_LENGTHS.map((value) => ({ value, label: String(value) }));

export function SeriesFields({
  phase,
  onChange,
}: {
  phase: PhasePlan;
  onChange: (changes: Partial<PhasePlan>) => void;
}): ReactNode {
  const { kind, bestOf = 1, bronze = 1, reseed = false } = phase;
  const [early = 1, ...later] = [bestOf].flat();
  const lengths: Length[] = [
    early,
    ...Array(Math.max(0, (kind === 'knockout' ? 2 : 1) - later.length)).fill(early),
    ...later,
  ];
  const set = (all: Length[]): void => onChange({ bestOf: new Set(all).size === 1 ? all[0] : all });
  const roundAt = (index: number): string => {
    const stage = KNOCKOUT_ROUNDS[lengths.length - 1 - index];
    return index > 0 && stage ? t(`app.stage.${stage}`) : t('desk.plan.earlyRounds');
  };
  return (
    <>
      <Choice<Length | null>
        label={t('desk.new.bestOf')}
        options={LENGTHS}
        value={new Set(lengths).size === 1 ? early : null}
        onChange={(length) => set([length ?? 1])}
      />
      <div className="row plan-row">
        {[...lengths.entries()].map(([index, length]) => (
          <Select
            key={index}
            label={roundAt(index)}
            options={LENGTHS}
            value={length}
            onChange={(value) => set(lengths.with(index, value))}
          />
        ))}
        {kind === 'knockout' && (
          <Select<Length | 0>
            label={t('app.stage.bronze')}
            options={[{ value: 0, label: t('desk.plan.sharedThird') }, ...LENGTHS]}
            value={bronze}
            onChange={(value) => onChange({ bronze: value })}
          />
        )}
      </div>
      {kind === 'knockout' && (
        <Switch label={t('desk.plan.reseed')} checked={reseed} onChange={(value) => onChange({ reseed: value })} />
      )}
    </>
  );
}
