import { setAsideLine } from '../../../core/import/lines.ts';
import {
  awaitedPlayoff,
  firstPhase,
  type ListedPhase,
  laterPhases,
  listedPhases,
  teamsIn,
} from '../../../core/import/listed-plan.ts';
import type { ListedStage } from '../../../core/import/marks.ts';
import { complain } from '../../../core/import/reading.ts';
import { type ResultRow, resultRowsOf } from '../../../core/import/result-rows.ts';
import { bySide, SIDES } from '../../../core/match/sides.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { Team } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';
import { gameLine } from '../../../core/tournament/game-line.ts';
import { unpack } from '../../../core/tournament/packed.ts';
import { isList, type PhasePlan } from '../../../core/tournament/plan/plan.ts';
import { planOf } from '../../../core/tournament/plan/stored.ts';
import { MAX_ENTRANTS, MIN_ENTRANTS } from '../../../core/tournament/rules.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import type { PlayedFixture, Tournament } from '../../../core/tournament/tournament.ts';
import { rehearse } from '../../../db/changes.ts';
import { packedTournament, tournamentById } from '../../../db/tournaments.ts';
import { joinLate } from '../desk/entrants.ts';
import { setPlan } from '../desk/plans.ts';
import { createTournament, findTournament } from '../desk/tournaments.ts';
import type { Job } from './job.ts';
import { recordRows } from './record.ts';
import { teamFinder } from './teams.ts';

type Row = ResultRow<Team>;

export function importResults(job: Job): void {
  const { db, table, options } = job;
  const name = options.tournament;
  if (!name) throw new Refusal('rosters.import.problem.noTournament');
  const found = findTournament(db, name);
  const stored = found && tournamentById(db, found.id);
  if (stored && options.isNew) throw new Refusal('desk.refusal.nameTaken', { name: stored.name });
  if (stored && options.book && options.book !== stored.rules.book)
    throw new Refusal('rosters.import.problem.otherRules', { tournament: stored.name });
  const context = { ...options, tournament: name, phases: stored?.phases.map((phase) => phase.name) };
  const { games, unpaired } = resultRowsOf(table, context);
  const teams = new Set(games.flatMap(({ home, away }) => [fold(home), fold(away)])).size;
  // Before a team is made for each.
  if (teams > 2 * MAX_ENTRANTS) throw wrongCount(teams);
  const rows = rowsBetweenTeams(job, games, stored);
  if (job.hasProblems) return;
  const entered = new Set(stored?.entrants.map(({ team }) => team.id));
  const newcomers = teamsIn(rows).filter(({ id }) => !entered.has(id));
  const count = entered.size + newcomers.length;
  if (count < MIN_ENTRANTS || count > MAX_ENTRANTS) throw wrongCount(count);
  if (stored) extend(job, stored, newcomers, rows);
  else create(job, name, rows, unpaired);
}

function wrongCount(teams: number): Refusal {
  return new Refusal('desk.refusal.teamCount', { min: MIN_ENTRANTS, max: MAX_ENTRANTS, teams });
}

/** A schedule is closed to other teams, so that a misspelt name is caught. A list of games is open. */
function rowsBetweenTeams(job: Job, games: readonly ResultRow[], stored?: Tournament): Row[] {
  const { table, options, outcome } = job;
  const finder = teamFinder(job, stored ?? { venue: options.people ? 'tables' : 'screen', entrants: [] });
  const entrants = new Set(stored?.entrants.map(({ team }) => team.id));
  const known = stored?.entrants.map(({ team }) => team.name) ?? [];
  const isClosed = stored && !stored.phases.some(isList);
  return games.flatMap((game) => {
    const strangers = SIDES.filter((side) => isClosed && !entrants.has(finder.find(game[side])?.id ?? 0));
    for (const side of strangers) {
      complain(table, game.row, side, { key: 'rosters.import.problem.notEntered', values: { team: game[side] } });
      outcome.strangers.push({ name: game[side], known });
    }
    if (strangers.length > 0) return [];
    const teams = bySide((side) => finder.ensure(game[side]));
    if (teams.home === teams.away)
      complain(table, game.row, 'away', {
        key: 'rosters.import.problem.playsItself',
        values: { team: teams.away.name },
      });
    return { ...game, ...teams };
  });
}

function extend(job: Job, stored: Tournament, newcomers: readonly Team[], rows: readonly Row[]): void {
  const { db, t, options, outcome } = job;
  const { id: tournamentId } = stored;
  const setAside = (): PlayedFixture[] => unpack(packedTournament(db, tournamentId)).setAside;
  const accountedFor = new Set(setAside().map(({ result }) => result.matchId));
  for (const { id } of newcomers) joinLate(db, tournamentId, { teamId: id }, true);
  for (const matchId of recordRows(job, tournamentId, rows)) accountedFor.add(matchId);
  const outdated = setAside()
    .filter(({ result }) => !accountedFor.has(result.matchId))
    .reverse();
  outcome.lines.push(...outdated.map((game) => setAsideLine(t, game)));
  outcome.destination = { tournamentId };
  if (outdated.length > 0 && !options.setAside)
    job.refuse('rosters.import.problem.outdates', { games: outdated.map((game) => gameLine(t, game)).join('; ') });
}

/** Each later phase is added once the results before it are in, since they show how it was fed. */
function create(job: Job, name: string, rows: readonly Row[], unpaired: readonly ListedStage[]): void {
  const { db, options, outcome } = job;
  const [first, ...later] = listedPhases(rows) as [ListedPhase, ...ListedPhase[]];
  const { plan, seeded } = firstPhase(first, teamsIn([...first.rows, ...rows]));
  const awaited = later.length === 0 && !first.isBracket && awaitedPlayoff(unpaired, plan.name, seeded.length);
  const tournamentId = createTournament(db, {
    name,
    plan: { rules: options.book, phases: awaited ? [plan, awaited] : [plan] },
    entrants: seeded.map(({ id }) => ({ teamId: id })),
    venue: options.people ? 'tables' : 'screen',
  });
  recordRows(job, tournamentId, inPhase(first), true);
  for (const phase of later) if (!job.hasProblems) addPhase(job, tournamentId, phase);
  job.note('rosters.import.note.newTournament', { tournament: name });
  outcome.destination = { tournamentId };
}

function inPhase({ name, rows }: ListedPhase): Row[] {
  return rows.map((row) => ({ ...row, phase: name }));
}

/** Tries each way that it can have been fed, until all of its rows find their games. */
function addPhase(job: Job, tournamentId: number, phase: ListedPhase): void {
  const { db, table, outcome } = job;
  const tournament = tournamentById(db, tournamentId);
  const plan = planOf(tournament);
  const linesBefore = outcome.lines.length;
  const fits = (candidate: PhasePlan): boolean => {
    table.problems.length = 0;
    outcome.lines.length = linesBefore;
    try {
      setPlan(db, tournamentId, { ...plan, phases: [...plan.phases, candidate] });
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
    recordRows(job, tournamentId, inPhase(phase), true);
    return !job.hasProblems;
  };
  const candidates = laterPhases(phase, stateOf(tournament).phases);
  if (candidates.some((candidate) => rehearse(db, () => fits(candidate), Boolean))) return;
  job.refuse('rosters.import.problem.phaseUnexplained', { phase: phase.name });
}
