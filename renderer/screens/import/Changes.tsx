import type { ReactNode } from 'react';
import { ACTIONS, type Action, type ImportPreview, newTeamsText, problemText } from '../../../core/import/request.ts';
import { say } from '../../../core/text/translate.ts';
import { t } from '../../app/text.ts';
import { Panel } from '../../ui/Panel.tsx';

const TONES: Partial<Record<Action, string>> = { add: 'good', change: 'gold', retire: 'bad', setAside: 'bad' };

export function Problems({ preview: { problems, counts } }: { preview: ImportPreview }): ReactNode {
  if (problems.length === 0) return null;
  const more = counts.problems - problems.length;
  return (
    <div className="problem import-problems" role="alert">
      <h3>{t('rosters.import.problems')}</h3>
      {problems.map((problem) => problemText(t, problem)).join('\n')}
      {more > 0 && <p>{t('rosters.import.more', { more })}</p>}
    </div>
  );
}

export function Changes({ preview }: { preview: ImportPreview }): ReactNode {
  const { lines, counts, notes } = preview;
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
      {notes.map((note) => (
        <p key={note.key}>{say(t, note)}</p>
      ))}
      {counts.newTeams > 0 && <p>{newTeamsText(t, preview)}</p>}
      <table className="table import-changes">
        <thead>
          <tr>
            <th className="number">{t('rosters.import.row')}</th>
            <th colSpan={2}>{t('rosters.import.what')}</th>
            <th>{t('rosters.import.before')}</th>
            <th>{t('rosters.import.after')}</th>
          </tr>
        </thead>
        <tbody>
          {[...lines.entries()].map(([index, { action, row, subject, before, after, note }]) => (
            <tr key={index}>
              <td className="number muted">{row}</td>
              <td>
                <span className="badge" data-tone={TONES[action]}>
                  {t(`rosters.import.action.${action}`)}
                </span>
              </td>
              <th scope="row">{subject}</th>
              <td className="muted">{before}</td>
              <td>
                {after} {note && <small className="muted">· {say(t, note)}</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {total > lines.length && <p className="muted">{t('rosters.import.more', { more: total - lines.length })}</p>}
    </Panel>
  );
}
