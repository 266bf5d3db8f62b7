// Which of a tournament's games each row of a file is.
import { type BySide, bySide } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import type { PhaseState } from '../tournament/phases/phase.ts';
import { hasBracket, isList } from '../tournament/plan/plan.ts';
import { type Entrant, type Fixture, pairKey } from '../tournament/tournament.ts';
import { type GameRow, isPlayoff } from './game-rows.ts';
import type { ListedResult } from './listed-result.ts';
import type { Answer } from './request.ts';
import type { ResultRow } from './result-rows.ts';

export type MatchedRow = ResultRow<Entrant>;

/** A row's game. Null is one more game of a list, and `unclear` a question for the user. */
export type Placing = Fixture | null | 'unclear';

export interface Situation {
  /** The games that earlier rows were found to be. */
  claimed: ReadonlySet<number>;
  /** The file has repeated results of earlier phases. */
  repeatsEarlier: boolean;
  /** By game: the round that an earlier file gave it. */
  listedRounds: ReadonlyMap<number, number>;
  answerTo(row: MatchedRow): Answer | undefined;
}

export interface Placings {
  placed: Map<MatchedRow, Placing>;
  /** Rows that correct these games, unless they turn out to be games of a later phase. */
  fallbacks: Map<MatchedRow, Fixture[]>;
  /** The file gives the results that are stored once more, so a row that differs is meant as a correction. */
  repeats: boolean;
}

/** Whether what a row says of its phase, stage and number lets it be this game. */
export function mayBe(row: GameRow<unknown>, game: Fixture): boolean {
  const isOfStage = row.stage === 'playoff' ? game.stage !== 'group' : (row.stage ?? game.stage) === game.stage;
  return isOfStage && (row.phase ?? game.phaseName) === game.phaseName && (row.game ?? game.round) === game.round;
}

export function mayBeIn(row: GameRow<unknown>, { name, plan }: PhaseState): boolean {
  return (row.phase ?? name) === name && (row.stage === null || isPlayoff(row) === hasBracket(plan));
}

/** The row's score in the order of the game's teams. */
export function scoreFor(game: BySide<Entrant>, row: BySide<Entrant>, score: BySide<number>): BySide<number> {
  return game.home.seed === row.home.seed ? score : { home: score.away, away: score.home };
}

export function hasResultOf(game: Fixture, row: MatchedRow): boolean {
  return resultKey(game, game.result) === resultKey(row, row.result);
}

/** Only a bare day came from a file. A moment says when the result was entered. */
export function listedDayOf({ result }: Fixture): string | null {
  return result?.playedAt?.length === 'YYYY-MM-DD'.length ? result.playedAt : null;
}

export function placingsIn(phase: PhaseState, rows: readonly MatchedRow[], situation: Situation): Placings {
  const games = Map.groupBy(
    phase.fixtures.filter(({ id }) => !situation.claimed.has(id)),
    pairKey,
  );
  const pairs = [
    ...Map.groupBy(
      rows.filter((row) => mayBeIn(row, phase)),
      pairKey,
    ),
  ].map(([pair, own]) => new PairMatching(phase, own, games.get(pair) ?? [], situation));
  const repeated = pairs.reduce((sum, pair) => sum + pair.findRepeated(), 0);
  const played = [...games.values()].flat().filter(({ result }) => result).length;
  const repeats = situation.repeatsEarlier || (repeated > 0 && 2 * repeated >= played - 1);
  const placings: Placings = { placed: new Map(), fallbacks: new Map(), repeats };
  for (const pair of pairs) pair.placeRest(placings, situation);
  return placings;
}

/** A thousand games of one pair, against as many rows in another order. */
const MOST_COMPARISONS = 1_000_000;

/** A row and a game agree on something, disagree, or one of them does not say. */
type Sign = boolean | undefined;

/** One pair's rows and games in one phase. */
class PairMatching {
  readonly #phase: PhaseState;
  readonly #rows: readonly MatchedRow[];
  readonly #games: readonly Fixture[];
  readonly #free: Set<Fixture>;
  readonly #found = new Map<MatchedRow, Placing>();
  readonly #isList: boolean;
  readonly #listedRounds: Situation['listedRounds'];

  constructor(phase: PhaseState, rows: readonly MatchedRow[], games: readonly Fixture[], { listedRounds }: Situation) {
    this.#listedRounds = listedRounds;
    this.#phase = phase;
    this.#rows = rows;
    this.#games = games;
    this.#free = new Set(games);
    this.#isList = isList(phase.plan);
  }

  /** Finds the rows that are stored already, which is why a second import adds nothing, and counts them. */
  findRepeated(): number {
    const played = this.#games.filter(({ result }) => result);
    const hasRoom = this.#isList || played.length < this.#games.length;
    // While the pair has a game to come, another day, round or host makes the same score a return game.
    const isSame = (row: MatchedRow, game: Fixture): boolean =>
      this.#free.has(game) &&
      mayBe(row, game) &&
      hasResultOf(game, row) &&
      !(hasRoom && this.#signs(row, game).includes(false));
    const rows = this.#rows.filter(({ result }) => result);
    for (const [index, row] of rows.length >= played.length ? rows.entries() : []) {
      const game = played[index];
      if (game && isSame(row, game) && !this.#signs(row, game).includes(false)) this.#take(row, game);
    }
    const [game] = this.#free;
    if (game && (this.#rows.length - this.#found.size) * this.#free.size > MOST_COMPARISONS)
      throw new Refusal(
        'rosters.import.problem.tooManyMeetings',
        bySide((side) => game[side].team.name),
      );
    const byResult = Map.groupBy(played, (game) => resultKey(game, game.result));
    for (const row of rows.filter((one) => !this.#found.has(one))) {
      const same = (byResult.get(resultKey(row, row.result)) ?? []).filter((game) => isSame(row, game));
      const game = same.find((one) => !this.#signs(row, one).includes(false)) ?? same[0];
      if (game) this.#take(row, game);
    }
    return this.#found.size;
  }

  placeRest({ placed, fallbacks, repeats }: Placings, { answerTo }: Situation): void {
    const isFresh = this.#games.every(({ result }) => !result);
    // A row that names the day of a played game has the first claim to it.
    const days = new Set(this.#games.map(listedDayOf));
    const isDated = ({ date }: MatchedRow): number => Number(date !== null && days.has(date));
    const rest = this.#rows.filter((row) => !this.#found.has(row)).sort((a, b) => isDated(b) - isDated(a));
    for (const [index, row] of rest.entries()) {
      const inOrder = this.#games[index];
      // A schedule that was made from this very file has its games in the file's order.
      if (
        isFresh &&
        inOrder &&
        this.#free.has(inOrder) &&
        mayBe(row, inOrder) &&
        !this.#signs(row, inOrder).includes(false)
      ) {
        this.#take(row, inOrder);
        continue;
      }
      const games = [...this.#free].filter((game) => mayBe(row, game));
      const played = games.filter(({ result }) => result);
      const placing = this.#placingOf(
        row,
        played,
        games.filter(({ result }) => !result),
        repeats,
        answerTo(row),
      );
      if (placing !== undefined) this.#take(row, placing);
      else if (played.length > 0) fallbacks.set(row, this.#likeliest(row, played));
    }
    for (const [row, placing] of this.#found) placed.set(row, placing);
  }

  /** Undefined where this phase has no sure place for it. */
  #placingOf(
    row: MatchedRow,
    played: Fixture[],
    open: Fixture[],
    repeats: boolean,
    answer?: Answer,
  ): Placing | undefined {
    const [next] = this.#likeliest(row, open);
    const isOtherGame = next && this.#isList && this.#signs(row, next).includes(false);
    const another = this.#isList && (!next || isOtherGame) ? null : next;
    const likeliest = this.#likeliest(row, played);
    const [old] = likeliest;
    if (!old || answer === 'new') return another;
    const [day, round, host] = this.#signs(row, old);
    // A row with no score never clears a result.
    if (!row.result)
      return next && !isOtherGame ? next : this.#isList && [day, round, host].includes(false) ? null : old;
    if (answer === 'correction' || row.game !== null) return old;
    if (host !== false && round !== false && (day || (round && this.#isList))) return old;
    if (another === undefined) return repeats && (likeliest.length === 1 || old.series !== null) ? old : undefined;
    if (round === false || host === false) return another;
    if (day === false) return hasResultOf(old, row) ? (repeats ? old : 'unclear') : another;
    if (repeats || (this.#isList && another === null)) return old;
    return old.series === null ? 'unclear' : another;
  }

  /** Those that the row agrees with best, in the order of play. */
  #likeliest(row: MatchedRow, games: readonly Fixture[]): Fixture[] {
    const fits = games.map((game) =>
      this.#signs(row, game).reduce((sum, sign) => 3 * sum + (sign === undefined ? 1 : 2 * Number(sign)), 0),
    );
    const best = fits.reduce((most, fit) => Math.max(most, fit), 0);
    return games.filter((_, index) => fits[index] === best);
  }

  #signs(row: MatchedRow, game: Fixture): [day: Sign, round: Sign, host: Sign] {
    const day = listedDayOf(game);
    const host = game.series === null ? row.home.seed === game.home.seed : undefined;
    return [row.date && day ? row.date === day : undefined, this.#roundSign(row, game), host];
  }

  /** A schedule's rounds are ours and not the file's, so there they tell only which of the pair's meetings is meant. */
  #roundSign({ round }: MatchedRow, game: Fixture): Sign {
    const { kind, plan, fixtures } = this.#phase;
    if (round === null || game.series !== null) return undefined;
    if (kind === 'swiss') return round === game.round;
    if (this.#isList) return this.#listedRounds.has(game.id) ? round === this.#listedRounds.get(game.id) : undefined;
    const [meetings, last] = [plan.rounds ?? 1, fixtures.at(-1)?.round ?? 0];
    const meetingOf = (number: number): number => Math.ceil((number * meetings) / last);
    return meetings > 1 && round <= last ? meetingOf(round) === meetingOf(game.round) : undefined;
  }

  #take(row: MatchedRow, placing: Placing): void {
    this.#found.set(row, placing);
    if (placing && placing !== 'unclear') this.#free.delete(placing);
  }
}

/** The same whichever team is named first; empty until played. */
function resultKey({ home, away }: BySide<Entrant>, result: ListedResult | null): string {
  if (!result) return '';
  const { score, decided } = result;
  return `${home.seed < away.seed ? [score.home, score.away] : [score.away, score.home]} ${decided}`;
}
