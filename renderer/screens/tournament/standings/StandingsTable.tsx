import './standings.css';
import type { ReactNode } from 'react';
import { signed, tieBreakSentence } from '../../../../core/tournament/explanation.ts';
import { allowsDraws, type Outcome, type Rules } from '../../../../core/tournament/rules.ts';
import type { Tally } from '../../../../core/tournament/tally.ts';
import { isRanked } from '../../../../core/tournament/tournament.ts';
import type { StandingRow, TournamentView } from '../../../../core/tournament/view.ts';
import { isMainWindow } from '../../../app/navigation.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Abbreviation, Explained } from '../../../ui/Explained.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { EntrantName } from '../entrants/EntrantName.tsx';

type Column = Exclude<keyof Tally, 'entrant' | 'goalsFor' | 'goalsAgainst'> | 'goals';

interface StandingsProps {
  view: Pick<TournamentView, 'rules' | 'standings' | 'qualifiers'>;
  /** Games, goal difference and points alone. */
  compact?: boolean;
  /** Shown after a team's name in place of its mark, such as who goes up or down. */
  note?: (row: StandingRow) => ReactNode;
}

export function StandingsTable({ view, compact, note }: StandingsProps): ReactNode {
  const columns = compact ? (['played', 'goalDifference', 'points'] as const) : columnsFor(view.rules);
  const hasBegun = view.standings.some((row) => row.played > 0);
  return (
    <table className="table standings">
      <thead>
        <tr>
          <th scope="col" className="number" aria-label={t('desk.table.rank')}>
            #
          </th>
          <th scope="col">{t('desk.table.team')}</th>
          <TallyHeadings columns={columns} />
          {!compact && <th scope="col">{t('desk.table.form')}</th>}
        </tr>
      </thead>
      <tbody>
        {view.standings.map((row) => (
          <tr key={row.entrant.team.id} data-last-in={row.rank === view.qualifiers} data-left={!isRanked(row.entrant)}>
            <td className="number figure">{isRanked(row.entrant) ? row.rank : '–'}</td>
            <th scope="row" className="standings-team">
              <div>
                <EntrantName entrant={row.entrant} />
                {hasBegun && <Why row={row} />}
                {note ? note(row) : hasBegun && <Mark row={row} hasPlayoff={view.qualifiers > 0} />}
              </div>
            </th>
            <TallyCells tally={row} columns={columns} />
            {!compact && <Form outcomes={row.form} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function columnsFor(rules: Rules): Column[] {
  const between: Column[] = allowsDraws(rules) ? ['draws'] : ['overtimeWins', 'overtimeLosses'];
  return ['played', 'wins', ...between, 'losses', 'goals', 'goalDifference', 'points'];
}

export function TallyHeadings({ columns }: { columns: readonly Column[] }): ReactNode {
  return columns.map((column) => (
    <th key={column} scope="col" className="number">
      <Abbreviation short={t(`desk.table.${column}.short`)} text={t(`desk.table.${column}.long`)} />
    </th>
  ));
}

export function TallyCells({ tally, columns }: { tally: Tally; columns: readonly Column[] }): ReactNode {
  const shown = {
    ...tally,
    goals: `${tally.goalsFor}–${tally.goalsAgainst}`,
    goalDifference: signed(tally.goalDifference),
  };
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

function Mark({ row: { entrant, mark }, hasPlayoff }: { row: StandingRow; hasPlayoff: boolean }): ReactNode {
  if (entrant.withdrawal) return <span className="badge">{t('desk.table.withdrawn')}</span>;
  if (!mark || (mark === 'out' && !hasPlayoff)) return null;
  return (
    <span className="badge" data-tone={mark === 'out' ? 'bad' : 'good'}>
      {t(hasPlayoff ? `desk.table.${mark}` : 'desk.table.first')}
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
