import './plan.css';
import { type ReactNode, useState } from 'react';
import {
  BOOKS,
  type Outcome,
  outcomesOf,
  RULE_BOOKS,
  type RuleBook,
  type RuleChanges,
  type Rules,
  rulesWith,
} from '../../../../core/tournament/rules.ts';
import { t } from '../../../app/text.ts';
import { Choice, Switch } from '../../../ui/Field.tsx';
import { isByTheBook } from '../format.ts';
import { OwnRules } from './OwnRules.tsx';

/** In full, even while the points are out of order, as they are half way through an edit. */
export function spelledOut(changes: RuleChanges = {}, base?: Rules): Rules {
  if (typeof changes === 'string') return rulesWith(changes, base);
  const rules = rulesWith({ ...changes, points: undefined }, base);
  return { ...rules, points: { ...rules.points, ...changes.points } };
}

interface RulesProps {
  rules: Rules;
  onChange: (changes: RuleChanges) => void;
}

export function RulesFields({ rules, onChange }: RulesProps): ReactNode {
  const [wantsOwn, setWantsOwn] = useState(false);
  const hasOwn = !isByTheBook(rules) || rules.forfeit !== rulesWith().forfeit;
  const { minutes: _, ...own } = rules;
  // What the organiser has set stays, and all else follows the new book.
  const inBook = (book: RuleBook): RuleChanges => {
    const old = BOOKS[rules.book];
    const isSet = outcomesOf(rules).some((outcome) => old.points[outcome] !== rules.points[outcome]);
    const kept = Object.entries(rules.points).filter(([outcome, worth]) => {
      const isShown = outcomesOf(rules).includes(outcome as Outcome);
      return isShown ? isSet : worth !== old.points[outcome as Outcome];
    });
    const hasSteps = rules.tieBreaks.join() !== old.tieBreaks.join();
    return {
      book,
      forfeit: rules.forfeit,
      points: Object.fromEntries(kept),
      ...(hasSteps && { tieBreaks: rules.tieBreaks }),
    };
  };
  return (
    <>
      <div className="field">
        <div className="row plan-row">
          <Choice
            label={t('desk.new.rules')}
            options={RULE_BOOKS.map((value) => ({ value, label: t(`desk.new.book.${value}`) }))}
            value={rules.book}
            onChange={(book) => onChange(hasOwn ? inBook(book) : book)}
          />
          <Switch
            label={t('desk.new.own')}
            checked={wantsOwn || hasOwn}
            onChange={(checked) => {
              setWantsOwn(checked);
              if (!checked) onChange(rules.book);
            }}
          />
        </div>
        <small className="muted">{t(`desk.new.bookHint.${rules.book}`, rules.points)}</small>
      </div>
      {(wantsOwn || hasOwn) && <OwnRules rules={rules} onChange={(changes) => onChange({ ...own, ...changes })} />}
    </>
  );
}
