import type { ReactNode } from 'react';
import { TIE_BREAK_STEPS } from '../../../../core/tournament/criteria.ts';
import { MAX_GOALS, MAX_POINTS, outcomesOf, type Rules } from '../../../../core/tournament/rules.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/Field.tsx';
import { Order } from '../Order.tsx';

const POINTS = Array.from({ length: MAX_POINTS + 1 }, (_, value) => ({ value, label: String(value) }));
const FORFEITS = Array.from({ length: MAX_GOALS }, (_, index) => ({ value: index + 1, label: `${index + 1}–0` }));

export function OwnRules({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange: (changes: Partial<Rules>) => void;
}): ReactNode {
  const { points, tieBreaks } = rules;
  return (
    <>
      <fieldset className="field own-points">
        <legend className="visually-hidden">{t('desk.table.points.long')}</legend>
        {outcomesOf(rules).map((outcome) => (
          <Select
            key={outcome}
            label={t(`desk.outcome.${outcome}.long`)}
            options={POINTS}
            value={points[outcome]}
            onChange={(worth) => onChange({ points: { ...points, [outcome]: worth } })}
          />
        ))}
        <Select
          label={t('desk.new.forfeit')}
          options={FORFEITS}
          value={rules.forfeit}
          onChange={(forfeit) => onChange({ forfeit })}
        />
      </fieldset>
      <Order
        label={t('desk.new.tieBreaks')}
        items={tieBreaks}
        nameOf={(step) => t(`desk.step.${step}`)}
        onChange={(steps) => onChange({ tieBreaks: steps })}
      >
        {(step) => <span className="order-name">{t(`desk.step.${step}`)}</span>}
      </Order>
      <div className="row">
        {TIE_BREAK_STEPS.filter((step) => !tieBreaks.includes(step)).map((step) => (
          <Button key={step} size="small" icon="plus" onClick={() => onChange({ tieBreaks: [...tieBreaks, step] })}>
            {t(`desk.step.${step}`)}
          </Button>
        ))}
      </div>
      <small className="muted">{t('desk.new.seedingLast')}</small>
    </>
  );
}
