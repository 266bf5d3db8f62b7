import type { Field } from '../../core/import/fields.ts';
import { resultLine, setAsideLine } from '../../core/import/lines.ts';
import { isListed, isPlayoffRow, listedTournament, withEntrants } from '../../core/import/listed-tournament.ts';
import type { Importer, ImportOptions, Plan, Problem } from '../../core/import/request.ts';
import { type GameRow, gameRowsOf, rowsOfTournament } from '../../core/import/result-rows.ts';
import { planResults } from '../../core/import/results-plan.ts';
import type { Complain } from '../../core/import/roster-plan.ts';
import { problemAt, type Table } from '../../core/import/table.ts';
import { bySide, SIDES, type Side } from '../../core/match/sides.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Team } from '../../core/teams/team.ts';
import type { Phrase, Translate } from '../../core/text/translate.ts';
import { gameLine } from '../../core/tournament/game-line.ts';
import { planOf } from '../../core/tournament/plan/stored.ts';
import { MAX_ENTRANTS, MIN_ENTRANTS } from '../../core/tournament/rules.ts';
import { stateOf } from '../../core/tournament/state.ts';
import type { Tournament } from '../../core/tournament/tournament.ts';
import type { Db } from '../../db/connection.ts';
import { moveGroupGame, teamIdsOf } from '../../db/fixtures.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { joinLate } from './entrants.ts';
import { isDraft, teamFinder } from './import-teams.ts';
import { enterGroupResults, enterResult, type TypedResult } from './results.ts';
import { addGames, createTournament, findTournament } from './tournaments.ts';

export function resultsImporter(db: Db, t: Translate, table: Table, options: ImportOptions): Importer | Plan {
  const plan: Plan = { lines: [], newTeams: [], notes: [], problems: [] };
  const refused = (key: Phrase['key'], values?: Phrase['values']): Plan => ({
    ...plan,
    problems: [...plan.problems, { cause: { key, values } }],
  });
  const name = options.tournament;
  if (!name) return refused('rosters.import.problem.noTournament');
  const { games, unpaired } = gameRowsOf(rowsOfTournament(table, name, plan), plan.problems, options.dateOrder);
  const found = findTournament(db, name);
  const stored = found && tournamentById(db, found.id);
  if (stored && options.book && options.book !== stored.rules.book) {
    return refused('rosters.import.problem.otherRules', { tournament: stored.name });
  }

  const finder = teamFinder(db);
  const rows = games.map((game) => ({ ...game, ...bySide((side) => finder.named(game[side])) }));
  const entered = new Set(stored?.entrants.map(({ team }) => team.id));
  const newcomers = [...new Set(rows.flatMap(({ home, away }) => [home, away]))].filter(({ id }) => !entered.has(id));
  plan.problems = plan.problems.concat(teamProblems(table, rows, stored && !isListed(stored) ? entered : null));
  if (plan.problems.length > 0) return plan;
  const teams = entered.size + newcomers.length;
  if (teams < MIN_ENTRANTS || teams > MAX_ENTRANTS) {
    return refused('desk.refusal.teamCount', { min: MIN_ENTRANTS, max: MAX_ENTRANTS, teams });
  }

  const draft = stored ? withEntrants(stored, newcomers) : listedTournament(name, rows, unpaired, options.book);
  const complain: Complain = (row, cause) => plan.problems.push(problemAt(table, row, fieldOf(cause, table), cause));
  const { steps, outdated } = planResults(draft, rows, complain);
  if (outdated.length > 0 && !options.setAside) {
    const values = { games: outdated.map((game) => gameLine(t, game)).join('; ') };
    plan.problems.push({ cause: { key: 'rosters.import.problem.outdates', values } });
  }
  if (!stored) plan.notes.push({ key: 'rosters.import.note.newTournament', values: { tournament: name } });
  return {
    ...plan,
    lines: [...steps.map((step) => resultLine(t, step, !stored)), ...outdated.map((game) => setAsideLine(t, game))],
    newTeams: newcomers.filter(isDraft).map((team) => team.name),
    apply: () => {
      const ids = new Map(draft.entrants.map(({ team }) => [team.id, finder.saved(team).id]));
      const saved = (team: Team): Team => ({ ...team, id: ids.get(team.id) ?? team.id });
      const id = stored?.id ?? create(db, draft, saved);
      if (stored) for (const team of newcomers) joinLate(db, id, { teamId: saved(team).id }, true);
      record(
        db,
        id,
        rows.map((row) => ({ ...row, home: saved(row.home), away: saved(row.away) })),
      );
      return { tournamentId: id };
    },
  };
}

/** A schedule is closed to other teams, so that a misspelt name is caught. A list of games is open. */
function teamProblems(table: Table, rows: readonly GameRow<Team>[], closedTo: ReadonlySet<number> | null): Problem[] {
  return rows.flatMap(({ row, ...game }) => {
    const at = (side: Side, fault: 'playsItself' | 'notEntered'): Problem =>
      problemAt(table, row, side, { key: `rosters.import.problem.${fault}`, values: { team: game[side].name } });
    if (game.home === game.away) return [at('away', 'playsItself')];
    return SIDES.filter((side) => closedTo && !closedTo.has(game[side].id)).map((side) => at(side, 'notEntered'));
  });
}

/** The desk's refusals are about the score; ours, about the pair. */
function fieldOf({ key }: Phrase, { columns }: Table): Field {
  if (!key.startsWith('desk.')) return 'away';
  return columns.has('score') ? 'score' : 'away_goals';
}

function create(db: Db, draft: Tournament, saved: (team: Team) => Team): number {
  const { name, entrants } = draft;
  const group = stateOf(draft).fixtures.filter(({ stage }) => stage === 'group');
  const games = group.map((game) => ({ round: game.round, ...bySide((side) => saved(game[side].team).id) }));
  const id = createTournament(db, {
    name,
    plan: planOf(draft),
    entrants: entrants.map(({ team }) => ({ teamId: saved(team).id })),
    games: isListed(draft) ? games : undefined,
  });
  // The schedule is ours, but the file knows who came to host each game.
  for (const [index, fixture] of stateOf(tournamentById(db, id)).fixtures.entries()) {
    const game = games[index];
    if (game && game.home !== fixture.home.team.id) moveGroupGame(db, fixture.id, game);
  }
  return id;
}

/** Plans once more, now that every team and game has its id, and hands the results to the desk. */
function record(db: Db, tournamentId: number, rows: readonly GameRow<Team>[]): void {
  const { steps } = planResults(tournamentById(db, tournamentId), rows, (_, { key, values }) => {
    throw new Refusal(key, values);
  });
  const news = steps.filter(({ action }) => action !== 'keep');
  const unlisted = news.filter(({ fixture }) => !fixture);
  const addedIds = addGames(
    db,
    tournamentId,
    unlisted.map(({ row }) => teamIdsOf(row)),
    true,
  ).reverse();
  const results = news.flatMap(({ row, fixture }): (TypedResult & { isGroup: boolean })[] => {
    const fixtureId = fixture?.id ?? addedIds.pop();
    if (!row.result || !fixtureId) return [];
    return [
      { ...row.result, fixtureId, teams: teamIdsOf(row), playedAt: row.date ?? undefined, isGroup: !isPlayoffRow(row) },
    ];
  });
  enterGroupResults(
    db,
    tournamentId,
    results.filter(({ isGroup }) => isGroup),
    true,
  );
  for (const result of results.filter(({ isGroup }) => !isGroup)) enterResult(db, result, true);
}
