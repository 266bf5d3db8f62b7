import { tabulate } from '../../../core/export/fields.ts';
import type { Subject } from '../../../core/export/query.ts';
import type { ExportTable } from '../../../core/export/table.ts';
import { type Team, teamLabel } from '../../../core/teams/team.ts';
import { teamName } from '../../../core/text/team-name.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { tieBreakSentence } from '../../../core/tournament/explanation.ts';
import { phaseName } from '../../../core/tournament/names.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import type { Db } from '../../../db/connection.ts';
import { rosterOf } from '../../../db/players.ts';
import { teamGoals } from '../../../db/team-goals.ts';
import { listTeams, teamById } from '../../../db/teams.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { isAbout, tournamentsIn } from './subject.ts';

const RECORD = ['played', 'wins', 'overtimeWins', 'draws', 'overtimeLosses', 'losses'] as const;
const TOTALS = ['goalsFor', 'goalsAgainst', 'goalDifference', 'points'] as const;
const CREDITS = ['skaterGoals', 'goalieGoals', 'teamOnlyGoals', 'unlistedGoals'] as const;

/** Every group of every phase that is drawn. In all history, one tournament's table after another. */
export function standingsExport(db: Db, t: Translate, subject: Subject): ExportTable {
  const rows = tournamentsIn(db, subject).flatMap((id) => {
    const tournament = tournamentById(db, id);
    return stateOf(tournament)
      .phases.flatMap(({ name, groups }) =>
        groups.flatMap((group) =>
          group.standings.map((row) => ({ ...row, phase: phaseName(t, name), group: group.name })),
        ),
      )
      .filter(({ entrant }) => isAbout(subject, entrant.team))
      .map((row) => ({
        ...row,
        tournament: tournament.name,
        team: teamLabel(row.entrant.team),
        teamName: teamName(t, row.entrant.team),
        person: row.entrant.person,
        tieBreak: tieBreakSentence(t, row),
      }));
  });
  const first = subject.tournamentId ? [] : (['tournament'] as const);
  const swiss = rows.some(({ buchholz }) => buchholz !== null) ? (['buchholz', 'byes'] as const) : [];
  return tabulate(
    t,
    'standings',
    [...first, 'rank', 'team', 'teamName', 'person', ...RECORD, ...TOTALS, 'tieBreak', 'phase', 'group', ...swiss],
    rows,
  );
}

export function teamGoalsExport(db: Db, t: Translate, subject: Subject): ExportTable {
  const rows = teamGoals(db, subject).map((row) => ({ ...row, team: teamLabel(teamById(db, row.teamId)) }));
  return tabulate(t, 'team-goals', ['team', 'games', 'goals', ...CREDITS], rows);
}

export function rosterExport(db: Db, t: Translate, subject: Subject): ExportTable {
  const rows = teamsIn(db, subject).flatMap((team) =>
    rosterOf(db, team.id).map((player) => ({ ...player, team: teamLabel(team) })),
  );
  return tabulate(t, 'roster', ['team', 'number', 'name', 'position'], rows);
}

function teamsIn(db: Db, { tournamentId, teamId }: Subject): Team[] {
  if (teamId) return [teamById(db, teamId)];
  return tournamentId ? tournamentById(db, tournamentId).entrants.map(({ team }) => team) : listTeams(db);
}
