import { membersFor } from '../../../core/hall/members.ts';
import { personRowsOf } from '../../../core/import/person-rows.ts';
import { Refusal } from '../../../core/refusal.ts';
import { fold } from '../../../core/text/fold.ts';
import { formerTeamNames } from '../../../db/former-names.ts';
import { listMembers } from '../../../db/members.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { joinLate } from '../desk/entrants.ts';
import { findTournament } from '../desk/tournaments.ts';
import { createEvening } from '../hall/evenings.ts';
import { ensureMembers } from '../hall/members.ts';
import type { Job } from './job.ts';

/** Far above any club's list of members. */
const MAX_PEOPLE = 2000;

const detailsOf = ({ club, ranking }: { club: string | null; ranking: number | null }): string =>
  [club, ranking && `#${ranking}`].filter(Boolean).join(', ');

/** Makes members of them all, and enters them in a tournament if one is named. */
export function importEntrants(job: Job): void {
  const { db, table, options, outcome } = job;
  const [members, former] = [listMembers(db), formerTeamNames(db)];
  const names = new Set(members.flatMap(({ name, team }) => [fold(name), fold(team.name)]));
  const rows = personRowsOf(table).map((row) => {
    const name = job.meantBy(row.name);
    const renamed = names.has(fold(name)) ? undefined : members.find(({ team }) => team.id === former.get(fold(name)));
    if (renamed) job.note('rosters.import.note.formerName', { former: name, name: renamed.team.name });
    return { ...row, name: renamed?.team.name ?? name };
  });
  if (rows.length > MAX_PEOPLE) throw new Refusal('rosters.import.problem.tooManyPeople', { limit: MAX_PEOPLE });
  const found = options.tournament ? findTournament(db, options.tournament) : undefined;
  const stored = found && tournamentById(db, found.id);
  if (stored && options.isNew) throw new Refusal('desk.refusal.nameTaken', { name: stored.name });
  if (stored?.venue === 'screen') throw new Refusal('rosters.import.problem.notAtTables', { tournament: stored.name });

  const before = membersFor(rows, members);
  const teams = ensureMembers(db, rows);
  const after = new Map(listMembers(db).map((member) => [member.team.id, member]));
  const entered = new Set(stored?.entrants.map(({ team }) => team.id));
  const known = members.filter((member) => !before.includes(member)).map(({ team }) => team.name);
  for (const [index, { id, name }] of teams.entries()) {
    const [old, row] = [before[index], rows[index]];
    const [was, is] = [old ? detailsOf(old) : undefined, detailsOf(after.get(id) ?? { club: null, ranking: null })];
    const isNews = !old || (options.tournament && !entered.has(id));
    outcome.lines.push({
      action: isNews ? 'add' : was === is ? 'keep' : 'change',
      row: row?.row ?? null,
      subject: name,
      before: was,
      after: is,
    });
    if (!old) outcome.strangers.push({ name: row?.name ?? name, known });
  }
  const newcomers = teams.filter(({ id }) => !entered.has(id)).map(({ id }) => ({ teamId: id }));
  if (stored) for (const entry of newcomers) joinLate(db, stored.id, entry);
  const name = options.tournament;
  const tournamentId =
    stored?.id ??
    (name && createEvening(db, { name, people: newcomers, rules: { book: options.book ?? 'table-hockey' } }));
  if (name && !stored) job.note('rosters.import.note.newTournament', { tournament: name });
  outcome.destination = tournamentId ? { tournamentId } : { members: true };
}
