import { resultLine } from '../../../core/import/lines.ts';
import { atRow, complain } from '../../../core/import/reading.ts';
import type { Action, Answer } from '../../../core/import/request.ts';
import type { ResultRow } from '../../../core/import/result-rows.ts';
import { leaveOut } from '../../../core/import/table.ts';
import {
  hasResultOf,
  listedDayOf,
  type MatchedRow,
  mayBe,
  mayBeIn,
  placingsIn,
  type Situation,
} from '../../../core/import/which-game.ts';
import { bySide } from '../../../core/match/sides.ts';
import type { Team } from '../../../core/teams/team.ts';
import type { PhaseState } from '../../../core/tournament/phases/phase.ts';
import { checkResult } from '../../../core/tournament/result.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import { type Entrant, type Fixture, pairKey } from '../../../core/tournament/tournament.ts';
import { listedRoundsOf, moveGroupGame, setListedRound, teamIdsOf } from '../../../db/fixtures.ts';
import { setPlayedAt, typedGoalsOf } from '../../../db/matches.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { pairRoundAs } from '../desk/plans.ts';
import { enterResults, type TypedResult } from '../desk/results.ts';
import { addGames } from '../desk/tournaments.ts';
import type { Job } from './job.ts';

type Fault = 'noSuchGame' | 'whichGame' | 'newOrCorrection' | 'notPaired' | 'withdrawn';

/**
 * Hands the rows to the desk in waves, since each result may open the game that a later row is. Gives the matches that
 * were corrected. In a tournament that `isNew`, even a game with no score is news.
 */
export function recordRows(job: Job, tournamentId: number, rows: readonly ResultRow<Team>[], isNew = false): number[] {
  const recording = new Recording(job, tournamentId, rows, isNew);
  while (recording.waiting.size > 0 && !job.hasProblems && recording.wave());
  recording.close();
  return recording.corrected;
}

class Recording {
  readonly waiting: Set<MatchedRow>;
  readonly corrected: number[] = [];
  readonly #job: Job;
  readonly #tournamentId: number;
  readonly #isNew: boolean;
  readonly #isLone: boolean;
  readonly #claimed = new Set<number>();
  readonly #situation: Situation;
  readonly #answers: Map<number, Answer>;
  readonly #questions: MatchedRow[] = [];

  constructor(job: Job, tournamentId: number, rows: readonly ResultRow<Team>[], isNew: boolean) {
    const entrants = new Map(
      tournamentById(job.db, tournamentId).entrants.map((entrant) => [entrant.team.id, entrant]),
    );
    this.#answers = new Map(job.options.answers);
    this.waiting = new Set(rows.map((row) => ({ ...row, ...bySide((side) => entrants.get(row[side].id) as Entrant) })));
    this.#job = job;
    this.#tournamentId = tournamentId;
    this.#isNew = isNew;
    this.#isLone = rows.length === 1;
    this.#situation = {
      claimed: this.#claimed,
      repeatsEarlier: false,
      listedRounds: listedRoundsOf(job.db, tournamentId),
      answerTo: ({ row }) => this.#answers.get(row),
    };
  }

  /** Takes the rows of the earliest phase that they change. False once no row finds a place. */
  wave(): boolean {
    const phases = this.#phases();
    const fallbacks = new Map<MatchedRow, [PhaseState, Fixture][]>();
    for (const phase of phases) {
      if (this.#pairSwiss(phase)) return true;
      const placings = placingsIn(phase, [...this.waiting], this.#situation);
      this.#situation.repeatsEarlier ||= placings.repeats;
      const placed = new Map<MatchedRow, Fixture | null>();
      const unclear: MatchedRow[] = [];
      for (const [row, placing] of placings.placed) {
        // One row alone may as well correct the pair's earlier game as be their next.
        const mayCorrect = this.#isLone && fallbacks.has(row) && !this.#answers.has(row.row);
        if (placing === 'unclear' || (mayCorrect && placing && !placing.result)) unclear.push(row);
        else placed.set(row, placing);
      }
      this.#ask(unclear);
      if (unclear.length > 0 || this.#enter(phase, placed)) return true;
      for (const [row, games] of placings.fallbacks)
        fallbacks.set(row, [
          ...(fallbacks.get(row) ?? []),
          ...games.map((game): [PhaseState, Fixture] => [phase, game]),
        ]);
    }
    return this.#correct(fallbacks);
  }

  /** Asks every question at once. Without any, the rows that are left have no game to be. */
  close(): void {
    for (const row of this.#questions) this.#complain(row, 'newOrCorrection');
    if (this.#job.hasProblems) return;
    const phases = this.#phases();
    const games = Map.groupBy(
      phases.flatMap(({ fixtures }) => fixtures),
      pairKey,
    );
    for (const row of this.waiting) {
      const met = games.get(pairKey(row))?.some((game) => mayBe(row, game));
      const mayBePaired = phases.some(
        (phase) => mayBeIn(row, phase) && (phase.kind !== 'groups' || phase.status === 'waiting'),
      );
      if (!row.result && mayBePaired) leaveOut(this.#job.table, { number: row.row }, 'unpaired');
      else this.#complain(row, mayBePaired && !met ? 'notPaired' : 'noSuchGame');
    }
  }

  #phases(): PhaseState[] {
    return stateOf(tournamentById(this.#job.db, this.#tournamentId)).phases;
  }

  /** They take the answer that was given for all. Without one they go on as new games, so that all questions are found. */
  #ask(rows: readonly MatchedRow[]): void {
    const { unclear } = this.#job.options;
    for (const row of rows) {
      this.#answers.set(row.row, unclear ?? 'new');
      if (!unclear) this.#questions.push(row);
    }
  }

  /** No later game has taken these rows, so they correct earlier ones. */
  #correct(fallbacks: ReadonlyMap<MatchedRow, [PhaseState, Fixture][]>): boolean {
    const placed = new Map<MatchedRow, Fixture>();
    const [phase] = [...fallbacks.values()][0]?.[0] ?? [];
    for (const [row, [[own, game] = [], other]] of fallbacks) {
      if (other) this.#complain(row, 'whichGame');
      else if (own === phase && game && !this.#claimed.has(game.id)) {
        placed.set(row, game);
        this.#claimed.add(game.id);
      }
    }
    for (const { id } of placed.values()) this.#claimed.delete(id);
    if (phase) this.#enter(phase, placed);
    return placed.size > 0;
  }

  /** A round that nobody has begun is paired as the file's next rows are, where they make a whole round. */
  #pairSwiss(phase: PhaseState): boolean {
    if (!phase.swiss) return false;
    const played = new Set(phase.fixtures.filter(({ result }) => result).map(pairKey));
    const rows = [...this.waiting].filter((row) => mayBeIn(row, phase) && !played.has(pairKey(row)));
    const round = rows.slice(0, Math.floor(phase.berths.filter(({ entrant }) => !entrant?.withdrawal).length / 2));
    const number = pairRoundAs(this.#job.db, this.#tournamentId, phase.id, round.map(teamIdsOf));
    if (number) this.#job.note('rosters.import.note.pairedAsListed', { round: number });
    return Boolean(number);
  }

  /** Says whether the schedule may have changed. */
  #enter(phase: PhaseState, all: ReadonlyMap<MatchedRow, Fixture | null>): boolean {
    const { db, t, table, outcome } = this.#job;
    const isCorrection = ([row, game]: [MatchedRow, Fixture | null]): boolean =>
      !!game?.result && !!row.result && !hasResultOf(game, row);
    // A correction in a bracket may change who plays next.
    const first = phase.bracket.length > 0 && [...all].find(isCorrection);
    const placed = (first ? [first] : [...all])
      .sort(([a], [b]) => a.row - b.row)
      .filter(([row, game]) => this.#isSound(phase, row, game));
    if (this.#job.hasProblems) return true;
    const unlisted = placed.filter(([, game]) => !game).map(([row]) => teamIdsOf(row));
    const addedIds = unlisted.length > 0 ? addGames(db, this.#tournamentId, unlisted, true, phase.id).reverse() : [];
    const results: TypedResult[] = [];
    for (const [row, game] of placed) {
      const fixtureId = game?.id ?? (addedIds.pop() as number);
      const action = this.#actionOf(row, game);
      const line = resultLine(t, action, row, game);
      const matchId = game?.result?.matchId;
      if (row.result && !(game && hasResultOf(game, row))) {
        results.push({ ...row.result, fixtureId, teams: teamIdsOf(row), playedAt: row.date ?? undefined });
        if (matchId) this.corrected.push(matchId);
        if (
          matchId &&
          (['played', 'simulated'].includes(game.result?.source ?? '') || typedGoalsOf(db, matchId).length > 0)
        ) {
          line.note = { key: 'rosters.import.note.boxScore' };
          table.notes.push({ key: 'rosters.import.note.boxScoreOf', values: { row: row.row, game: line.subject } });
        }
      } else if (action === 'change' && matchId && row.date) setPlayedAt(db, matchId, row.date);
      else if (this.#isNew && game?.series === null)
        moveGroupGame(db, fixtureId, { ...teamIdsOf(row), round: game.round });
      if (action !== 'keep' && row.round !== null) setListedRound(db, fixtureId, row.round);
      outcome.lines.push(line);
      this.waiting.delete(row);
      this.#claimed.add(fixtureId);
    }
    if (results.length > 0) enterResults(db, this.#tournamentId, results, true);
    return results.length + unlisted.length > 0;
  }

  #actionOf(row: MatchedRow, game: Fixture | null): Action {
    if (this.#isNew || !game || (row.result && !game.result)) return 'add';
    const isSameDay = !row.date || (listedDayOf(game) ?? row.date) === row.date;
    return !row.result || (hasResultOf(game, row) && isSameDay) ? 'keep' : 'change';
  }

  #isSound({ rules }: PhaseState, row: MatchedRow, game: Fixture | null): boolean {
    const { table } = this.#job;
    const { result } = row;
    if (game && (!result || hasResultOf(game, row))) return true;
    const hasLeft = !game && (row.home.withdrawal || row.away.withdrawal);
    if (hasLeft || game?.annulled || game?.result?.matchId === null) this.#complain(row, 'withdrawn');
    const field = table.columns.has('score') ? 'score' : 'away_goals';
    if (result)
      atRow(
        table,
        row.row,
        () => field,
        () => checkResult(rules, game?.stage ?? 'group', result),
      );
    return !this.#job.hasProblems;
  }

  #complain({ row, home, away }: MatchedRow, fault: Fault): void {
    const values = { home: home.team.name, away: away.team.name };
    complain(this.#job.table, row, 'away', { key: `rosters.import.problem.${fault}`, values });
  }
}
