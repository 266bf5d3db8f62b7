import { type GoalRow, goalRowsOf } from '../../../core/import/goal-rows.ts';
import { pairText } from '../../../core/import/lines.ts';
import { atRow } from '../../../core/import/reading.ts';
import { listedDayOf, mayBe } from '../../../core/import/which-game.ts';
import { EQUAL_RATINGS } from '../../../core/match/setup.ts';
import { bySide, SIDES, type Side } from '../../../core/match/sides.ts';
import { Refusal } from '../../../core/refusal.ts';
import { goalsOnIce, type TypedGoal, typedBoxScore } from '../../../core/stats/typed-goals.ts';
import type { Player, Team } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import { isPlayed, type PlayedFixture } from '../../../core/tournament/tournament.ts';
import { listedRoundsOf, teamIdsOf } from '../../../db/fixtures.ts';
import { formerPlayerNames } from '../../../db/former-names.ts';
import { typedGoalsOf } from '../../../db/matches.ts';
import { insertPlayer, playerById, retiredOf, rosterOf } from '../../../db/players.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { enterResults, type TypedResult } from '../desk/results.ts';
import { findTournament } from '../desk/tournaments.ts';
import type { Job } from './job.ts';
import { type TeamFinder, teamFinder } from './teams.ts';

/** Gives typed or imported games their scorers. A game's rows replace the scorers that it had. */
export function importGoals(job: Job): void {
  const { db, table, options, outcome } = job;
  const name = options.tournament;
  const found = name && findTournament(db, name);
  if (!found)
    throw new Refusal(name ? 'desk.refusal.noTournament' : 'rosters.import.problem.noTournament', { name: name ?? '' });
  const tournament = tournamentById(db, found.id);
  if (tournament.venue === 'tables') throw new Refusal('rosters.import.problem.noScorers', { tournament: found.name });
  const finder = teamFinder(job, tournament);
  const gameOf = gameFinder(stateOf(tournament).fixtures.filter(isPlayed), listedRoundsOf(db, found.id), finder);
  const rows = goalRowsOf(table, {
    ...options,
    tournament: found.name,
    phases: tournament.phases.map((phase) => phase.name),
  });
  const players = new Scorers(job);
  const results: TypedResult[] = [];
  for (const [game, own] of Map.groupBy(rows, (row) =>
    atRow(
      table,
      row.row,
      () => 'away',
      () => gameOf(row),
    ),
  )) {
    if (!game) continue;
    const goals = own.flatMap(
      (row) =>
        atRow(
          table,
          row.row,
          () => 'scorer',
          () => goalIn(row, game, finder, players),
        ) ?? [],
    );
    const { score, decided, matchId } = game.result;
    atRow(
      table,
      own.at(-1)?.row ?? 0,
      () => undefined,
      () => typedBoxScore(goals, goalsOnIce(score, decided), (id) => playerById(db, id)),
    );
    const before = typedGoalsOf(db, matchId ?? 0);
    const keyOf = (listed: readonly TypedGoal[]): string =>
      listed.map((goal) => [goal.side, goal.scorerId, ...goal.assistIds]).join(' ');
    const action = before.length === 0 ? 'add' : keyOf(before) === keyOf(goals) ? 'keep' : 'change';
    const nameOf = (id: number | null): string => (id === null ? '–' : playerById(db, id).name);
    const textOf = (goal?: TypedGoal): string | undefined =>
      goal && nameOf(goal.scorerId) + (goal.assistIds.length > 0 ? ` (${goal.assistIds.map(nameOf).join(', ')})` : '');
    const subject = pairText(job.t, game);
    for (const [index, { row, date }] of own.entries())
      outcome.lines.push({ action, row, date, subject, before: textOf(before[index]), after: textOf(goals[index]) });
    for (const gone of before.slice(own.length))
      outcome.lines.push({ action: 'setAside', row: null, subject, before: textOf(gone) });
    if (action !== 'keep') results.push({ fixtureId: game.id, score, decided, goals });
  }
  if (!job.hasProblems) enterResults(db, found.id, results);
  outcome.destination = { tournamentId: found.id };
}

function gameFinder(
  games: readonly PlayedFixture[],
  listedRounds: ReadonlyMap<number, number>,
  finder: TeamFinder,
): (row: GoalRow) => PlayedFixture {
  const byPair = Map.groupBy(games, (game) => Object.values(teamIdsOf(game)).sort().join());
  return (row) => {
    const ids = bySide((side) => finder.find(row[side])?.id);
    const values = { home: row.home, away: row.away };
    let left = (byPair.get(Object.values(ids).sort().join()) ?? []).filter(
      (game) => mayBe(row, game) && (!row.date || (listedDayOf(game) ?? row.date) === row.date),
    );
    const signs = [
      (game: PlayedFixture): boolean => (listedRounds.get(game.id) ?? game.round) === row.round,
      ({ home, series }: PlayedFixture): boolean => series !== null || home.team.id === ids.home,
    ];
    for (const agrees of signs) if (left.some(agrees)) left = left.filter(agrees);
    const [game, other] = left;
    if (!game || other) throw new Refusal(`rosters.import.problem.${game ? 'whichGame' : 'noResultYet'}`, values);
    if (game.result.source !== 'typed') throw new Refusal('rosters.import.problem.hasOwnScorers', values);
    return game;
  };
}

function goalIn(row: GoalRow, game: PlayedFixture, finder: TeamFinder, players: Scorers): TypedGoal {
  const teamOf = (side: Side): Team => game[side].team;
  const { team, scorer, assists } = row;
  const sides = SIDES.filter((side) =>
    team ? finder.find(team)?.id === teamOf(side).id : scorer && players.find(teamOf(side), scorer),
  );
  const [side, other] = sides;
  if (!side || other)
    throw new Refusal(`rosters.import.problem.${team ? 'notInGame' : 'whoseGoal'}`, { team: team ?? '' });
  const idOf = (text: string): number => players.ensure(teamOf(side), text).id;
  return { side, scorerId: scorer ? idOf(scorer) : null, assistIds: assists.map(idOf) };
}

/** Finds a player by name, shirt number or both; by a former name; or by a surname that no team-mate has. */
class Scorers {
  readonly #job: Job;
  readonly #rosters = new Map<number, { players: Player[]; former: Map<string, number> }>();

  constructor(job: Job) {
    this.#job = job;
  }

  find(team: Team, text: string): Player | undefined {
    const { players, former } = this.#rosterOf(team);
    const { name, number } = shirtIn(this.#job.meantBy(text));
    const key = fold(name);
    const named = players.filter((player) => (key ? fold(player.name) === key : player.number === number));
    if (named.length === 0 && former.has(key)) return playerById(this.#job.db, former.get(key) as number);
    const alike = named.length > 0 || !key ? named : players.filter((player) => isShortFor(key, fold(player.name)));
    const [player, other] = alike.length > 1 && number !== null ? alike.filter((one) => one.number === number) : alike;
    if (other) throw new Refusal('rosters.import.problem.whichNamesake', { player: text });
    return player;
  }

  ensure(team: Team, text: string): Player {
    const known = this.find(team, text);
    if (known) return known;
    const { name, number } = shirtIn(text);
    if (!name) throw new Refusal('rosters.import.problem.noSuchNumber', { team: team.name, number: text });
    const { players } = this.#rosterOf(team);
    this.#job.note('rosters.import.note.newScorer', { player: name, team: team.name });
    this.#job.outcome.strangers.push({ name: text, known: players.map((player) => player.name) });
    const player = insertPlayer(this.#job.db, team.id, { name, number, position: 'F', ratings: EQUAL_RATINGS });
    players.push(player);
    return player;
  }

  #rosterOf({ id }: Team): { players: Player[]; former: Map<string, number> } {
    const { db } = this.#job;
    const roster = this.#rosters.get(id) ?? {
      players: [...rosterOf(db, id), ...retiredOf(db, id)],
      former: formerPlayerNames(db, id),
    };
    this.#rosters.set(id, roster);
    return roster;
  }
}

function shirtIn(text: string): { name: string; number: number | null } {
  const [, before, name = '', after] = /^(?:[#№]?(\d{1,2})\.?(?: |$))?(.*?)(?: [#№](\d{1,2}))?$/.exec(text) ?? [];
  return { name, number: (before ?? after) ? Number(before ?? after) : null };
}

/** "Crosby", "S. Crosby" and "Crosby S." for Sidney Crosby. */
function isShortFor(short: string, whole: string): boolean {
  const [parts, words] = [short.split(/[ .,]+/).filter(Boolean), whole.split(' ')];
  const isIn = (part: string): boolean =>
    words.some((word) => word === part || (part.length === 1 && word.startsWith(part)));
  return parts.every(isIn) && parts.some((part) => part.length > 1);
}
