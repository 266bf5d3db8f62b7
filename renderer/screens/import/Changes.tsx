import type { ReactNode } from 'react';
import {
  ACTIONS,
  type Action,
  ANSWERS,
  type ImportPreview,
  newTeamsText,
  problemText,
} from '../../../core/import/request.ts';
import { say } from '../../../core/text/translate.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { dayText } from '../history/when.ts';
import type { OptionsProps } from './Options.tsx';

const TONES: Partial<Record<Action, string>> = { add: 'good', change: 'gold', retire: 'bad', setAside: 'bad' };

type Props = OptionsProps & { preview: ImportPreview };

function LeaveOut({ row, options: { skipRows = [] }, edit }: OptionsProps & { row: number }): ReactNode {
  const label = t('rosters.import.leaveOut', { row });
  return (
    <Button
      look="quiet"
      size="small"
      icon="close"
      aria-label={label}
      title={label}
      onClick={() => edit({ skipRows: [...skipRows, row] })}
    />
  );
}

export function Problems({ preview: { problems, counts }, options, edit }: Props): ReactNode {
  if (problems.length === 0) return null;
  const more = counts.problems - problems.length;
  return (
    <div className="problem import-problems" role="alert">
      <h3>{t('rosters.import.problems')}</h3>
      {[...problems.entries()].map(([index, { row, ...problem }]) => (
        <div key={index} className="row">
          {problemText(t, { row, ...problem })}
          {row &&
            problem.cause.key === 'rosters.import.problem.newOrCorrection' &&
            ANSWERS.map((answer) => (
              <Button
                key={answer}
                size="small"
                onClick={() => edit({ answers: [...(options.answers ?? []), [row, answer]] })}
              >
                {t(`rosters.import.answer.${answer}`)}
              </Button>
            ))}
          {row && <LeaveOut row={row} options={options} edit={edit} />}
        </div>
      ))}
      {more > 0 && <p>{t('rosters.import.more', { more })}</p>}
    </div>
  );
}

export function Changes({ preview, options, edit }: Props): ReactNode {
  const { lines, counts } = preview;
  const hasDates = lines.some(({ date }) => date);
  if (lines.length === 0) return null;
  const total = ACTIONS.reduce((sum, action) => sum + counts[action], 0);
  const tallies = ACTIONS.filter((action) => counts[action] > 0).map((action) => (
    <span key={action} className="badge" data-tone={TONES[action]}>
      {t(`rosters.import.action.${action}`)}: {counts[action]}
    </span>
  ));
  return (
    <Panel title={t('rosters.import.changes')} actions={tallies}>
      {counts.keep === total && counts.problems === 0 && <p>{t('rosters.import.nothingNew')}</p>}
      {counts.newTeams > 0 && <p>{newTeamsText(t, preview)}</p>}
      <table className="table import-changes">
        <thead>
          <tr>
            <th className="number">{t('rosters.import.row')}</th>
            <th colSpan={2}>{t('rosters.import.what')}</th>
            {hasDates && <th>{t('rosters.import.date')}</th>}
            <th>{t('rosters.import.before')}</th>
            <th colSpan={2}>{t('rosters.import.after')}</th>
          </tr>
        </thead>
        <tbody>
          {[...lines.entries()].map(([index, { action, row, subject, date, before, after, note }]) => (
            <tr key={index}>
              <td className="number muted">{row}</td>
              <td>
                <span className="badge" data-tone={TONES[action]}>
                  {t(`rosters.import.action.${action}`)}
                </span>
              </td>
              <th scope="row">{subject}</th>
              {hasDates && <td className="muted">{date && dayText(date)}</td>}
              <td className="muted">{before}</td>
              <td>
                {after} {note && <small className="muted">· {say(t, note)}</small>}
              </td>
              <td className="number">{row && <LeaveOut row={row} options={options} edit={edit} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {total > lines.length && <p className="muted">{t('rosters.import.more', { more: total - lines.length })}</p>}
    </Panel>
  );
}
