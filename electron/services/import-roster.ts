import { rosterLines } from '../../core/import/lines.ts';
import type { Importer, ImportOptions, Plan } from '../../core/import/request.ts';
import { type RosterStep, rosterSteps } from '../../core/import/roster-plan.ts';
import { type PlayerRow, playerRowsOf } from '../../core/import/roster-rows.ts';
import { problemAt, type Table } from '../../core/import/table.ts';
import type { Team } from '../../core/teams/team.ts';
import type { Translate } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';
import { insertPlayer, retiredOf, rosterOf, setRetired, updatePlayer } from '../../db/players.ts';
import { isDraft, type TeamFinder, teamFinder } from './import-teams.ts';

/** Twice the teams of 25 that the longest file holds. */
const MAX_TEAMS = 4000;

export function rosterImporter(db: Db, t: Translate, table: Table, options: ImportOptions): Importer {
  const plan: Plan = { lines: [], newTeams: [], notes: [], problems: [] };
  const finder = teamFinder(db);
  const rosters = [...rowsByTeam(table, options, finder, plan)].map(([team, rows]) => {
    const roster = { active: rosterOf(db, team.id), retired: retiredOf(db, team.id) };
    const steps = rosterSteps(rows, roster, options.replace ?? false, (row, cause) =>
      plan.problems.push(problemAt(table, row, table.columns.has('name') ? 'name' : 'last_name', cause)),
    );
    return { team, steps, lines: rosterLines(t, team, steps, roster.active) };
  });
  return {
    ...plan,
    lines: rosters.flatMap(({ lines }) => lines),
    newTeams: rosters.filter(({ team }) => isDraft(team)).map(({ team }) => team.name),
    apply: () => {
      const teamIds = rosters.map(({ team, steps }) => {
        const { id } = finder.saved(team);
        for (const step of steps) take(db, id, step);
        return id;
      });
      return { teamId: teamIds.length === 1 ? (teamIds[0] ?? null) : null };
    },
  };
}

/** A chosen team takes the whole of a file about one team, and only its own rows from a file about several. */
function rowsByTeam(table: Table, options: ImportOptions, finder: TeamFinder, plan: Plan): Map<Team, PlayerRow[]> {
  const { problems, notes } = plan;
  const chosen = options.team ? finder.named(options.team) : null;
  const teams = new Map<Team, PlayerRow[]>();
  if (!chosen && !table.columns.has('team')) {
    problems.push({ cause: { key: 'rosters.import.problem.noTeam' } });
    return teams;
  }
  const rows = playerRowsOf(table, problems);
  const named = Map.groupBy(rows, ({ team }) => (team ? finder.named(team) : null));
  if (chosen) {
    const hasSeveral = named.size - Number(named.has(null)) > 1;
    const own = hasSeveral ? [...(named.get(chosen) ?? []), ...(named.get(null) ?? [])] : rows;
    if (own.length < rows.length)
      notes.push({ key: 'rosters.import.note.otherTeams', values: { rows: rows.length - own.length } });
    if (hasSeveral && own.length === 0)
      problems.push({ cause: { key: 'rosters.import.problem.teamNotInFile', values: { team: chosen.name } } });
    return teams.set(chosen, own);
  }
  if (named.size > MAX_TEAMS) {
    problems.push({
      cause: { key: 'rosters.import.problem.tooManyTeams', values: { teams: named.size, limit: MAX_TEAMS } },
    });
    return teams;
  }
  for (const [team, own] of named) {
    if (team) teams.set(team, own);
    else for (const { row } of own) problems.push(problemAt(table, row, 'team', { key: 'rosters.import.cell.empty' }));
  }
  return teams;
}

function take(db: Db, teamId: number, step: RosterStep): void {
  if (step.action === 'add') insertPlayer(db, teamId, step.player);
  if (step.action === 'retire') setRetired(db, step.player.id, true);
  if (step.action !== 'change') return;
  updatePlayer(db, step.player);
  if (step.returns) setRetired(db, step.player.id, false);
}
