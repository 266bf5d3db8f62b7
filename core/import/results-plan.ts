import type { BySide } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import type { Team } from '../teams/team.ts';
import { checkResult } from '../tournament/result.ts';
import { STAGES } from '../tournament/stage.ts';
import { rulesOf, stateOf } from '../tournament/state.ts';
import {
  type Booking,
  type Entrant,
  type Fixture,
  type PlayedFixture,
  samePair,
  type Tournament,
} from '../tournament/tournament.ts';
import { hasResultOf, matchFixtures } from './fixture-matching.ts';
import { isListed, isPlayoffRow, seated, UNPLAYED } from './listed-tournament.ts';
import type { GameRow } from './result-rows.ts';
import type { Complain } from './roster-plan.ts';

type Row = GameRow<Entrant>;

export interface ResultStep {
  action: 'add' | 'change' | 'keep';
  row: Row;
  /** Null for a game that a list of games does not have yet. */
  fixture: Fixture | null;
}

export interface ResultsPlan {
  /** The group's first, then the play-off's in the order of play. */
  steps: ResultStep[];
  outdated: PlayedFixture[];
}

type Fault = 'noSuchGame' | 'whichGame' | 'notPaired' | 'withdrawn';

/** Plays the rows through on a copy of the tournament, so that each play-off game meets the pairing that the file leads to. */
export function planResults(tournament: Tournament, games: readonly GameRow<Team>[], complain: Complain): ResultsPlan {
  const rows = seated(tournament.entrants, games);
  const steps: ResultStep[] = [];
  const attempt = (row: Row, fixture: Fixture | null | Fault): ResultStep | null => {
    try {
      const step = stepFor(tournament, row, fixture);
      steps.push(step);
      return step;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(row.row, { key: error.key, values: error.values });
      return null;
    }
  };
  const groupRows = rows.filter((row) => !isPlayoffRow(row));
  for (const [row, fixture] of groupFixturesOf(tournament, groupRows)) attempt(row, fixture);
  // After one fault every later pairing is in doubt.
  if (steps.length < groupRows.length) return { steps, outdated: [] };
  const outdated: PlayedFixture[] = [];
  /** As the desk does after each change. */
  const settled = (changed: Tournament): [Tournament, Fixture[]] => {
    const state = stateOf(changed);
    outdated.push(...state.outdated);
    const bookings = changed.bookings.filter(({ result }) => !state.outdated.some((game) => game.result === result));
    return [{ ...changed, bookings }, state.fixtures];
  };
  let [after, fixtures] = settled(withGroupSteps(tournament, steps));
  const taken = new Set<number>();
  for (const [row, round] of inOrderOfPlay(rows.filter(isPlayoffRow))) {
    const isIt = (game: Fixture): boolean => game.stage === row.stage && game.round === round && samePair(game, row);
    const fixture = fixtures.find(isIt);
    if (!fixture && !row.result) continue;
    const step = attempt(row, fixture && taken.has(fixture.id) ? 'noSuchGame' : (fixture ?? 'notPaired'));
    if (!step?.fixture) break;
    taken.add(step.fixture.id);
    const game = entered(step);
    if (!game?.result) continue;
    const others = after.bookings.filter((old) => !old.result || old.result !== step.fixture?.result);
    [after, fixtures] = settled({ ...after, bookings: [game, ...others] });
  }
  return { steps, outdated };
}

/** The row's score in the order of the fixture's teams. */
export function scoreFor(fixture: BySide<Entrant>, row: Row, score: BySide<number>): BySide<number> {
  return fixture.home === row.home ? score : { home: score.away, away: score.home };
}

function stepFor(tournament: Tournament, row: Row, fixture: Fixture | null | Fault): ResultStep {
  const refusal = (fault: Fault): Refusal =>
    new Refusal(`rosters.import.problem.${fault}`, { home: row.home.team.name, away: row.away.team.name });
  if (typeof fixture === 'string') throw refusal(fixture);
  // A row with no score never clears a result.
  if (fixture && (!row.result || hasResultOf(fixture, row))) return { action: 'keep', row, fixture };
  const hasLeft = !fixture && (row.home.withdrawal || row.away.withdrawal);
  if (hasLeft || fixture?.annulled || fixture?.result?.matchId === null) throw refusal('withdrawn');
  if (row.result) checkResult(rulesOf(tournament, fixture ?? UNPLAYED), fixture?.stage ?? 'group', row.result);
  return { action: fixture?.result ? 'change' : 'add', row, fixture };
}

function groupFixturesOf(tournament: Tournament, rows: readonly Row[]): [Row, Fixture | null | Fault][] {
  const pairOf = ({ home, away }: BySide<Entrant>): string => [home.seed, away.seed].sort().join();
  const fixtures = Map.groupBy(stateOf(tournament).fixtures, pairOf);
  const isList = isListed(tournament);
  const found = [...Map.groupBy(rows, pairOf)].flatMap(([pair, own]) => {
    const all = fixtures.get(pair) ?? [];
    const group = all.filter(({ stage }) => stage === 'group');
    const matched = matchFixtures(own, group, isList);
    return own.map((row): [Row, Fixture | null | Fault] => {
      const fixture = matched.get(row);
      const isNews = !fixture || (row.result && !hasResultOf(fixture, row));
      // Without a stage, a final would pass for a correction of the finalists' group game.
      if (isNews && row.stage === null && all.length > group.length) return [row, 'whichGame'];
      return [row, fixture ?? (isList ? null : 'noSuchGame')];
    });
  });
  return found.sort(([one], [other]) => one.row - other.row);
}

function withGroupSteps(tournament: Tournament, steps: readonly ResultStep[]): Tournament {
  const games = new Map(steps.flatMap((step) => entered(step) ?? []).map((game) => [game.id, game]));
  const kept = tournament.bookings.filter(({ id }) => !games.has(id));
  return { ...tournament, bookings: [...kept, ...games.values()] };
}

/** The fixture as a step leaves it. Ids that do not exist yet are below zero. */
function entered({ action, row, fixture }: ResultStep): Booking | null {
  if (action === 'keep') return null;
  const game = fixture ?? { ...UNPLAYED, id: -row.row, round: 1, home: row.home, away: row.away };
  if (!row.result) return { ...game, result: null };
  const score = scoreFor(game, row, row.result.score);
  return { ...game, result: { ...row.result, score, source: 'typed', matchId: -row.row, playedAt: row.date } };
}

/** Each row with its number in its series: the one that it gives, or else its turn in the file. */
function inOrderOfPlay(rows: readonly Row[]): [Row, number][] {
  const series = Map.groupBy(rows, ({ stage, home, away }) => [stage, ...[home.seed, away.seed].sort()].join());
  const stageOf = ({ stage }: Row): number => STAGES.indexOf(stage ?? 'group');
  return [...series.values()]
    .flatMap((games) => games.map((row, index): [Row, number] => [row, row.game ?? index + 1]))
    .sort(([one, first], [other, second]) => stageOf(one) - stageOf(other) || first - second);
}
