import './history.css';
import type { ReactNode } from 'react';
import { opponentOf, type Side } from '../../../core/match/sides.ts';
import { dayOf, type MatchRow } from '../../../core/stats/match-row.ts';
import type { InTournament } from '../../../core/stats/pages.ts';
import type { Outing, WinLoss } from '../../../core/stats/win-loss.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import { outcomeFor } from '../../../core/tournament/result.ts';
import { navigate } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { numberColumns, type StatsColumn } from '../../ui/tables/columns.tsx';
import { PageLink, TeamLink } from '../../ui/tables/links.tsx';
import { dayText } from './when.ts';

/** With the goals of `first` first. */
function scoreText({ score, decided }: MatchRow, first: Side): string {
  const goals = `${score[first]}–${score[opponentOf(first)]}`;
  return decided === 'regulation' ? goals : `${goals} ${t(`stats.decided.${decided}`)}`;
}

/** `from` tells it from that side, and marks a win or a loss. */
export function ScoreLink({ match, from }: { match: MatchRow; from?: Side }): ReactNode {
  const first = from ?? 'home';
  const outcome = from && outcomeFor(match, from);
  const score = scoreText(match, first);
  const label = t('stats.match.open', {
    home: nameOf(match.teams[first]),
    away: nameOf(match.teams[opponentOf(first)]),
    score,
  });
  return (
    <button
      type="button"
      className="history-score headline"
      data-outcome={outcome}
      data-status={match.status}
      aria-label={label}
      title={`${outcome ? t(`stats.outcome.${outcome}`) : t(`stats.decidedIn.${match.decided}`)}. ${label}`}
      onClick={() => navigate({ screen: 'matchPage', matchId: match.id })}
    >
      {score}
    </button>
  );
}

/** A career's season has no page at the tournament desk. */
export function TournamentLink({ tournamentId, tournament, kind }: InTournament): ReactNode {
  if (tournamentId === null || tournament === null) return <span className="muted">{t('stats.quickMatch')}</span>;
  if (kind === 'career')
    return (
      <span className="stats-link" title={tournament}>
        <span className="truncated">{tournament}</span>
      </span>
    );
  return <PageLink to={{ screen: 'tournament', tournamentId }} text={tournament} />;
}

export function tournamentColumn(): StatsColumn<InTournament> {
  return {
    field: 'tournament',
    title: t('stats.heading.tournament'),
    isText: true,
    value: (row) => row.tournament ?? t('stats.quickMatch'),
    cell: (row) => <TournamentLink {...row} />,
  };
}

export function dateColumn(): StatsColumn<{ playedAt: string }> {
  return {
    field: 'date',
    title: t('stats.heading.date'),
    isText: true,
    shown: 'date',
    value: (row) => dayOf(row.playedAt),
    cell: (row) => dayText(row.playedAt),
  };
}

/** Columns of one kind of row, for a row that holds it. */
export function columnsOf<Row, Part>(partOf: (row: Row) => Part, columns: StatsColumn<Part>[]): StatsColumn<Row>[] {
  return columns.map(({ value, cell, ...column }) => ({
    ...column,
    value: (row) => value(partOf(row)),
    cell: cell && ((row) => cell(partOf(row))),
  }));
}

export function outingColumns(): StatsColumn<Outing>[] {
  return [
    ...columnsOf<Outing, MatchRow>((row) => row.match, [dateColumn(), tournamentColumn()]),
    {
      field: 'opponent',
      title: t('stats.heading.opponent'),
      isText: true,
      value: ({ match, side }) => teamLabel(match.teams[opponentOf(side)]),
      cell: ({ match, side }) => <TeamLink team={match.teams[opponentOf(side)]} short />,
    },
    {
      field: 'score',
      title: t('stats.heading.score'),
      isText: true,
      value: ({ match, side }) => scoreText(match, side),
      cell: ({ match, side }) => <ScoreLink match={match} from={side} />,
    },
  ];
}

export function winLossColumns(): StatsColumn<WinLoss>[] {
  return [
    ...numberColumns('games', 'wins', 'overtimeWins', 'draws', 'overtimeLosses', 'losses'),
    ...numberColumns('goalsFor', 'goalsAgainst', 'goalDifference', 'winShare'),
  ];
}
