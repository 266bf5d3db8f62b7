import { rosterLines } from '../../../core/import/lines.ts';
import { complain, textAt } from '../../../core/import/reading.ts';
import { type RosterStep, rosterSteps } from '../../../core/import/roster-plan.ts';
import { type PlayerRow, playerRowsOf } from '../../../core/import/roster-rows.ts';
import { leaveOut } from '../../../core/import/table.ts';
import type { Team } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';
import type { Db } from '../../../db/connection.ts';
import { formerPlayerNames } from '../../../db/former-names.ts';
import {
  insertPlayer,
  playerById,
  retiredOf,
  rosterOf,
  setRetired,
  standingOf,
  updatePlayer,
} from '../../../db/players.ts';
import { teamById } from '../../../db/teams.ts';
import type { Job } from './job.ts';
import { teamFinder } from './teams.ts';

/** Twice the teams of 25 that the longest file holds. */
const MAX_TEAMS = 4000;

export function importRoster(job: Job): void {
  const teams = rowsByTeam(job);
  for (const [team, rows] of teams) importPlayers(job, team, rows);
  job.outcome.destination = { teamId: teams.size === 1 ? ([...teams.keys()][0]?.id ?? null) : null };
}

/** A chosen team takes the whole of a file about one team, and only its own rows from a file about several. */
function rowsByTeam(job: Job): Map<Team, PlayerRow[]> {
  const { table, options } = job;
  const teams = new Map<Team, PlayerRow[]>();
  const finder = teamFinder(job);
  const identityOf = (name: string): Team | string => finder.find(name) ?? fold(name);
  const listed = new Set(
    table.rows
      .map((row) => textAt(table, row, 'team'))
      .filter(Boolean)
      .map(identityOf),
  );
  if (options.team) {
    const chosen = identityOf(options.team);
    const rows = playerRowsOf(table, (name) => listed.size < 2 || identityOf(name) === chosen);
    const team = finder.ensure(options.team);
    if (listed.size > 1 && !listed.has(chosen)) job.refuse('rosters.import.problem.teamNotInFile', { team: team.name });
    return teams.set(team, rows);
  }
  if (!table.columns.has('team')) job.refuse('rosters.import.problem.noTeam');
  if (listed.size > MAX_TEAMS)
    job.refuse('rosters.import.problem.tooManyTeams', { teams: listed.size, limit: MAX_TEAMS });
  if (job.hasProblems) return teams;
  for (const [team, rows] of Map.groupBy(
    playerRowsOf(table, () => true),
    (row) => row.team && finder.ensure(row.team),
  )) {
    if (team) teams.set(team, rows);
    else for (const { row } of rows) complain(table, row, 'team', { key: 'rosters.import.cell.empty' });
  }
  return teams;
}

function importPlayers(job: Job, team: Team, listed: readonly PlayerRow[]): void {
  const { db, t, table, options, outcome } = job;
  const roster = { active: rosterOf(db, team.id), retired: retiredOf(db, team.id) };
  const names = new Set([...roster.active, ...roster.retired].map(({ name }) => fold(name)));
  const former = formerPlayerNames(db, team.id);
  const rows = listed.flatMap((row) => {
    const name = job.meantBy(row.name);
    const playerId = names.has(fold(name)) ? undefined : former.get(fold(name));
    if (!playerId) return { ...row, name };
    const [player, { teamId }] = [playerById(db, playerId), standingOf(db, playerId)];
    if (teamId === team.id) {
      job.note('rosters.import.note.formerName', { former: name, name: player.name });
      return { ...row, name: player.name };
    }
    job.note('rosters.import.note.transferred', { player: name, team: teamById(db, teamId).name });
    return leaveOut(table, { number: row.row }, 'transferred') ?? [];
  });
  const steps = rosterSteps(rows, roster, options.replace ?? false, {
    complain: (row, cause) => complain(table, row, table.columns.has('name') ? 'name' : 'last_name', cause),
    repeats: ({ row, name }, first) => {
      leaveOut(table, { number: row }, 'repeated');
      job.note('rosters.import.note.repeated', { player: name, row, first: first.row });
    },
  });
  const met = new Set(steps.map((step) => 'before' in step && step.before));
  const known = roster.active.filter((player) => !met.has(player)).map(({ name }) => name);
  for (const step of steps) {
    take(db, team.id, step);
    if (step.action === 'add') outcome.strangers.push({ name: step.player.name, known });
  }
  for (const line of rosterLines(t, team, steps, roster.active)) outcome.lines.push(line);
}

function take(db: Db, teamId: number, step: RosterStep): void {
  if (step.action === 'add') insertPlayer(db, teamId, step.player);
  if (step.action === 'retire') setRetired(db, step.player.id, true);
  if (step.action !== 'change') return;
  updatePlayer(db, step.player);
  if (step.returns) setRetired(db, step.player.id, false);
}
