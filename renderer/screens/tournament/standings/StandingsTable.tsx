import './standings.css';
import type { ReactNode } from 'react';
import { tieBreakSentence } from '../../../../core/tournament/explanation.ts';
import { phaseName } from '../../../../core/tournament/names.ts';
import type { Onward } from '../../../../core/tournament/plan/onward.ts';
import type { Outcome, Rules } from '../../../../core/tournament/rules.ts';
import type { Tally } from '../../../../core/tournament/tally.ts';
import { columnsFor, numbersOf, type TallyColumn } from '../../../../core/tournament/tally-columns.ts';
import type { StandingRow } from '../../../../core/tournament/view.ts';
import { isMainWindow } from '../../../app/navigation.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Abbreviation, Explained } from '../../../ui/Explained.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { EntrantName } from '../entrants/EntrantName.tsx';
import { entrantHeading } from '../phases.ts';

interface StandingsProps {
  rows: readonly StandingRow[];
  rules: Rules;
  /** The phases that this table feeds. */
  onward?: readonly Onward[];
  /** The rows, from 1, under which a line is drawn. */
  cuts?: readonly number[];
  /** `short` is games, goal difference and points alone; `full` has the form too. */
  detail?: 'short' | 'numbers' | 'full';
  /** Shown after a team's name in place of its mark, such as who goes up or down. */
  note?: (row: StandingRow) => ReactNode;
}

export function StandingsTable({
  rows,
  rules,
  onward = [],
  cuts = [],
  detail = 'full',
  note,
}: StandingsProps): ReactNode {
  const columns = detail === 'short' ? (['played', 'goalDifference', 'points'] as const) : columnsFor(rules);
  const hasBegun = rows.some((row) => row.played > 0);
  const isSwiss = rows.some(({ buchholz }) => buchholz !== null);
  return (
    <table className="table standings">
      <thead>
        <tr>
          <th scope="col" className="number" aria-label={t('desk.table.rank')}>
            #
          </th>
          <th scope="col">{entrantHeading(rows.map(({ entrant }) => entrant))}</th>
          <TallyHeadings columns={columns} />
          {isSwiss && (
            <th scope="col" className="number">
              <Abbreviation short={t('desk.standings.buchholz')} text={t('desk.step.buchholz')} />
            </th>
          )}
          {detail === 'full' && <th scope="col">{t('desk.table.form')}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.entrant.team.id} data-last-in={cuts.includes(row.rank)} data-left={row.unranked}>
            <td className="number headline">{row.unranked ? '–' : row.rank}</td>
            <th scope="row" className="standings-team">
              <div>
                <EntrantName entrant={row.entrant} />
                {hasBegun && <Why row={row} />}
                {row.byes > 0 && <small className="muted">{t('desk.standings.byes', { count: row.byes })}</small>}
                {note ? note(row) : hasBegun && <Mark row={row} onward={onward} />}
              </div>
            </th>
            <TallyCells tally={row} columns={columns} />
            {isSwiss && <td className="number">{row.buchholz}</td>}
            {detail === 'full' && <Form outcomes={row.form} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TallyHeadings({ columns }: { columns: readonly TallyColumn[] }): ReactNode {
  return columns.map((column) => (
    <th key={column} scope="col" className="number">
      <Abbreviation short={t(`desk.table.${column}.short`)} text={t(`desk.table.${column}.long`)} />
    </th>
  ));
}

export function TallyCells({ tally, columns }: { tally: Tally; columns: readonly TallyColumn[] }): ReactNode {
  const shown = numbersOf(tally);
  return columns.map((column) => (
    <td key={column} className={column === 'points' ? 'number key' : 'number'}>
      {shown[column]}
    </td>
  ));
}

function Why({ row }: { row: StandingRow }): ReactNode {
  const sentence = isMainWindow && tieBreakSentence(t, row);
  if (!sentence) return null;
  return (
    <Explained text={sentence}>
      <button
        type="button"
        className="abbreviation standings-why"
        aria-label={t('desk.table.whyHere', { team: nameOf(row.entrant.team) })}
      >
        <Icon name="info" />
      </button>
    </Explained>
  );
}

function Mark({ row: { entrant, mark, goesTo }, onward }: { row: StandingRow; onward: readonly Onward[] }): ReactNode {
  const hasPlayoff = onward.length > 0;
  const next = onward.find(({ phase }) => phase === goesTo);
  if (entrant.withdrawal) return <span className="badge">{t('desk.table.withdrawn')}</span>;
  if (next && onward.length > 1)
    return (
      <span className="badge" data-tone={next === onward[0] ? 'good' : undefined}>
        {phaseName(t, next.name)}
      </span>
    );
  if (!mark || (mark === 'out' && !hasPlayoff)) return null;
  const word = t(hasPlayoff ? `desk.table.${mark}` : 'desk.table.first');
  return (
    <span className="badge standings-mark" data-tone={mark === 'out' ? 'bad' : 'good'} title={word}>
      <Icon name={mark === 'out' ? 'close' : 'check'} />
      <span>{word}</span>
    </span>
  );
}

function Form({ outcomes }: { outcomes: readonly Outcome[] }): ReactNode {
  return (
    <td>
      <span className="standings-form">
        {[...outcomes.entries()].map(([game, outcome]) => (
          <abbr key={game} data-outcome={outcome} title={t(`desk.outcome.${outcome}.long`)}>
            {t(`desk.outcome.${outcome}.short`)}
          </abbr>
        ))}
      </span>
    </td>
  );
}
