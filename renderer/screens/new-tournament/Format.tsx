import { type ReactNode, useState } from 'react';
import { MAX_MINUTES, MIN_MINUTES } from '../../../core/match/setup.ts';
import { BOOKS, PLAYOFF_SIZES, RULE_BOOKS, type Rules, SERIES_LENGTHS } from '../../../core/tournament/rules.ts';
import { t } from '../../app/text.ts';
import { Choice, Select, Switch } from '../../ui/Field.tsx';
import { OwnRules } from './OwnRules.tsx';

const MINUTES = Array.from({ length: MAX_MINUTES - MIN_MINUTES + 1 }, (_, index) => MIN_MINUTES + index);

interface FormatProps {
  rules: Rules;
  teams: number;
  onChange: (changes: Partial<Rules>) => void;
  /** Stands beside the match's length. */
  children: ReactNode;
}

export function Format({ rules, teams, onChange, children }: FormatProps): ReactNode {
  const [isOwn, setOwn] = useState(false);
  return (
    <>
      <div className="row format-row">
        <Choice<Rules['rounds']>
          label={t('desk.new.rounds')}
          options={[
            { value: 1, label: t('desk.new.once') },
            { value: 2, label: t('desk.new.twice') },
          ]}
          value={rules.rounds}
          onChange={(rounds) => onChange({ rounds })}
        />
        <Choice
          label={t('desk.new.playoff')}
          options={PLAYOFF_SIZES.filter((size) => size <= teams).map((value) => ({
            value,
            label: value === 0 ? t('desk.new.none') : String(value),
          }))}
          value={rules.playoff}
          onChange={(playoff) => onChange({ playoff })}
        />
        {rules.playoff > 0 && (
          <Choice
            label={t('desk.new.bestOf')}
            options={SERIES_LENGTHS.map((value) => ({ value, label: String(value) }))}
            value={rules.bestOf}
            onChange={(bestOf) => onChange({ bestOf })}
          />
        )}
      </div>
      <div className="row format-row">
        <Select
          label={t('desk.new.minutes')}
          options={MINUTES.map((count) => ({ value: count, label: t('app.minutes', { count }) }))}
          value={rules.minutes}
          onChange={(minutes) => onChange({ minutes })}
        />
        {children}
      </div>
      <div className="field">
        <Choice
          label={t('desk.new.rules')}
          options={RULE_BOOKS.map((value) => ({ value, label: t(`desk.new.book.${value}`) }))}
          value={rules.book}
          onChange={(book) => onChange(BOOKS[book])}
        />
        <small className="muted">{t(`desk.new.bookHint.${rules.book}`)}</small>
      </div>
      <Switch
        label={t('desk.new.own')}
        checked={isOwn}
        onChange={(checked) => {
          setOwn(checked);
          onChange(BOOKS[rules.book]);
        }}
      />
      {isOwn && <OwnRules rules={rules} onChange={onChange} />}
    </>
  );
}
