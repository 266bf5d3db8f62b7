import { type ReactNode, useState } from 'react';
import { BOOKS, PLAYOFF_SIZES, RULE_BOOKS, type Rules, SERIES_LENGTHS } from '../../../core/tournament/rules.ts';
import { t } from '../../app/text.ts';
import { Choice, Switch } from '../../ui/Field.tsx';
import { OwnRules } from './OwnRules.tsx';

interface FormatProps {
  rules: Rules;
  teams: number;
  onChange: (changes: Partial<Rules>) => void;
  /** Stands between the shape of the tournament and its rules. */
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
      {children}
      <div className="field">
        <Choice
          label={t('desk.new.rules')}
          options={RULE_BOOKS.map((value) => ({ value, label: t(`desk.new.book.${value}`) }))}
          value={rules.book}
          onChange={(book) => onChange(isOwn ? { book } : BOOKS[book])}
        />
        <small className="muted">{t(`desk.new.bookHint.${rules.book}`, rules.points)}</small>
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
