import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../../core/teams/team.ts';
import { phaseName } from '../../../../core/tournament/names.ts';
import {
  groupCountOf,
  hasBracket,
  isList,
  MAX_MEETINGS,
  MAX_SWISS_ROUNDS,
  PHASE_KINDS,
  type PhasePlan,
  type Plan,
} from '../../../../core/tournament/plan/plan.ts';
import { MAX_ENTRANTS } from '../../../../core/tournament/rules.ts';
import { t } from '../../../app/text.ts';
import { Choice, Field, Select, Switch } from '../../../ui/Field.tsx';
import { asKind } from './edits.ts';
import { NumberField } from './NumberField.tsx';
import { RulesFields, spelledOut } from './RulesFields.tsx';
import { SeriesFields } from './SeriesFields.tsx';

const MEETINGS = Array.from({ length: MAX_MEETINGS }, (_, index) => ({ value: index + 1, label: String(index + 1) }));

interface PhaseFieldsProps {
  plan: Plan;
  index: number;
  phase: PhasePlan;
  /** It has begun, so only its name can change. */
  isLocked: boolean;
  onChange: (phase: PhasePlan) => void;
}

export function PhaseFields({ plan, index, phase, isLocked, onChange }: PhaseFieldsProps): ReactNode {
  const set = (changes: Partial<PhasePlan>): void => onChange({ ...phase, ...changes });
  const base = spelledOut(plan.rules);
  return (
    <div className="stack">
      <Field label={t('desk.new.name')}>
        <input
          maxLength={MAX_NAME_LENGTH}
          value={phaseName(t, phase.name)}
          onChange={({ target }) => set({ name: target.value })}
        />
      </Field>
      {isLocked && <p className="muted">{t('desk.plan.begun')}</p>}
      <fieldset className="plan-fields" disabled={isLocked}>
        <Choice
          label={t('desk.plan.kind')}
          options={PHASE_KINDS.map((value) => ({ value, label: t(`desk.plan.kinds.${value}`) }))}
          value={phase.kind}
          onChange={(kind) => onChange(asKind(phase, kind))}
        />
        <Source
          earlier={plan.phases.slice(0, index)}
          from={phase.from}
          onChange={(from) => set({ from, carry: from?.phase ? phase.carry : undefined })}
        />
        {phase.kind === 'groups' && (
          <>
            <div className="row plan-row">
              <NumberField
                label={t('desk.plan.groups')}
                max={MAX_ENTRANTS / 2}
                value={groupCountOf(phase)}
                onChange={(groups) => set({ groups: groups ?? 1 })}
              />
              <Choice
                label={t('desk.plan.meetings')}
                options={isList(phase) ? [{ value: 0, label: t('desk.plan.listed') }, ...MEETINGS] : MEETINGS}
                value={phase.rounds ?? 1}
                onChange={(rounds) => set({ rounds, closed: undefined })}
              />
            </div>
            {phase.from?.phase && (
              <Switch label={t('desk.plan.carry')} checked={!!phase.carry} onChange={(carry) => set({ carry })} />
            )}
          </>
        )}
        {phase.kind === 'swiss' && (
          <div className="row plan-row">
            <NumberField
              label={t('desk.schedule.rounds')}
              empty={t('desk.plan.enough')}
              max={MAX_SWISS_ROUNDS}
              value={phase.rounds ?? null}
              onChange={(rounds) => set({ rounds: rounds ?? undefined })}
            />
          </div>
        )}
        {hasBracket(phase) && <SeriesFields phase={phase} onChange={set} />}
        <Switch
          label={t('desk.plan.ownRules')}
          checked={!!phase.rules}
          onChange={(isOwn) => set({ rules: isOwn ? base.book : undefined })}
        />
        {phase.rules && <RulesFields rules={spelledOut(phase.rules, base)} onChange={(rules) => set({ rules })} />}
      </fieldset>
    </div>
  );
}

interface SourceProps {
  earlier: readonly PhasePlan[];
  from: PhasePlan['from'];
  onChange: (from: PhasePlan['from']) => void;
}

function Source({ earlier, from, onChange }: SourceProps): ReactNode {
  const source = earlier.find(({ name }) => name === from?.phase);
  const by = from?.ranks ? 'ranks' : 'places';
  const [first, last] = from?.[by] ?? [1, null];
  const take = (phase: string | undefined, key: typeof by, range: [number, number | null]): void =>
    onChange(phase === undefined && range[0] === 1 && range[1] === null ? undefined : { phase, [key]: range });
  return (
    <div className="row plan-row">
      <Select
        label={t('desk.plan.from')}
        options={[
          { value: undefined, label: t('desk.plan.entryList') },
          ...earlier.map(({ name }) => ({ value: name, label: phaseName(t, name) })),
        ]}
        value={from?.phase}
        onChange={(phase) => take(phase, 'places', [first, last])}
      />
      <NumberField
        label={t('desk.plan.first')}
        max={MAX_ENTRANTS}
        value={first}
        onChange={(place) => take(from?.phase, by, [place ?? 1, last])}
      />
      <NumberField
        label={t('desk.plan.last')}
        empty={t('desk.plan.theLast')}
        max={MAX_ENTRANTS}
        value={last}
        onChange={(place) => take(from?.phase, by, [first, place])}
      />
      {source && groupCountOf(source) > 1 && (
        <Choice<'places' | 'ranks'>
          bare
          label={t('desk.plan.counted')}
          options={(['places', 'ranks'] as const).map((value) => ({ value, label: t(`desk.plan.by.${value}`) }))}
          value={by}
          onChange={(key) => take(from?.phase, key, [first, last])}
        />
      )}
    </div>
  );
}
