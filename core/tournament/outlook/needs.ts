import { opponentOf, SIDES } from '../../match/sides.ts';
import { MARGINS } from '../criteria.ts';
import { type Outcome, outcomesOf, type Rules } from '../rules.ts';
import { type Entrant, type Fixture, involves } from '../tournament.ts';
import { BITS_PER_GAME, outcomeIn, type Race, type Scenarios } from './scenarios.ts';

const MOST_WAYS = 3;
/** No wider win is asked for, and no wider loss allowed. */
const WIDEST_MARGIN = 15;

/** In another game, `team` does no better than `atBest`. */
export interface Help {
  fixtureId: number;
  team: Entrant;
  opponent: Entrant;
  atBest: Outcome;
}

/** A team is through if it takes at least `points` from its remaining games and gets all of this help. */
export interface Way {
  points: number;
  /** In its last game it wins by at least so many, or, below zero, loses by no more. */
  margin: number | null;
  help: Help[];
}

export interface Need {
  /** Its own remaining games. */
  games: number;
  /** The likeliest ways, not all. Where its own results are enough, that way comes first. */
  ways: Way[];
  /** Other results, or the scores, may take it through as well. */
  hasOtherWays: boolean;
  /** With fewer points from its remaining games it is out. */
  fewestPoints: number;
}

interface Condition {
  help: Help;
  /** The outcomes that meet it, as bits of a scenario. */
  bits: number;
  share: number;
}

/** Which outcomes occur in scenarios that leave the team in doubt: at all, and together with each single outcome. */
interface Doubts {
  alone: number;
  together: Int32Array;
}

/** The team's own results in order: by points, and then, in its last game, by margin. */
interface Level extends Doubts, Omit<Way, 'help'> {
  /** It can be asked for. The others only hold doubts. */
  isAim: boolean;
}

/** `team` is its index in the race. */
export function needOf(race: Race, scenarios: Scenarios, team: number): Need {
  const { rules } = race.record;
  const outcomes = outcomesOf(rules);
  const entrant = race.teams[team];
  const own = race.games.flatMap((game, index) =>
    SIDES.filter((side) => game[side] === entrant).map((side) => ({
      index,
      outcomes: side === 'home' ? outcomes : outcomes.toReversed(),
    })),
  );
  const outcomesIn = (scenario: number): Outcome[] =>
    own.map((game) => game.outcomes[outcomeIn(scenario, game.index)] ?? 'loss');
  const pointsIn = (scenario: number): number => {
    let points = 0;
    for (const game of own) points += rules.points[game.outcomes[outcomeIn(scenario, game.index)] ?? 'loss'];
    return points;
  };
  const levels = new Map<number, Level>();
  const levelAt = (points: number, margin: number | null): Level => {
    const key = points * 100 + (margin ?? -50);
    const level = levels.get(key) ?? { points, margin, isAim: margin === null, alone: 0, together: new Int32Array(32) };
    levels.set(key, level);
    return level;
  };
  let fewestPoints = Number.POSITIVE_INFINITY;
  const isIn = (teams: number[], index: number): boolean => ((teams[index] ?? 0) & (1 << team)) !== 0;
  scenarios.outcomes.forEach((scenario, index) => {
    const points = pointsIn(scenario);
    let level = levelAt(points, null);
    if (isIn(scenarios.possible, index)) fewestPoints = Math.min(fewestPoints, points);
    if (isIn(scenarios.certain, index)) return;
    if (own.length === 1) {
      const [outcome = 'loss'] = outcomesIn(scenario);
      const enough = isIn(scenarios.possible, index) ? marginEnough(scenarios, index, team, outcome) : null;
      if (enough !== null) levelAt(points, enough).isAim = true;
      level = levelAt(points, enough === null ? Math.min(MARGINS[outcome][1], WIDEST_MARGIN) : enough - 1);
    }
    level.alone |= scenario;
    for (let rest = scenario; rest !== 0; rest &= rest - 1) {
      const outcome = 31 - Math.clz32(rest & -rest);
      level.together[outcome] = (level.together[outcome] ?? 0) | scenario;
    }
  });
  const inOrder = [...levels].sort(([a], [b]) => a - b).map(([, level]) => level);
  // Where no contender has a game, the doubt rests on other teams' places, which no way can ask for.
  const found = entrant && race.games.length > 0 ? waysThrough(inOrder, conditionsOn(rules, race.games, entrant)) : [];
  const isTold = (scenario: number): boolean =>
    found.some(
      (way) => !way.margin && pointsIn(scenario) >= way.points && way.help.every(({ bits }) => bits & scenario),
    );
  return {
    games: own.length,
    ways: found.map(({ points, margin, help }) => ({ points, margin, help: help.map((one) => one.help) })),
    hasOtherWays: scenarios.outcomes.some((scenario, index) => isIn(scenarios.possible, index) && !isTold(scenario)),
    fewestPoints,
  };
}

/** The worst margin of a win or a loss that still makes the team certain in that scenario. */
function marginEnough(scenarios: Scenarios, index: number, team: number, outcome: Outcome): number | null {
  const [worst, best] = MARGINS[outcome];
  // Each margin is tried alone, as the one that levels the difference may win on goals.
  const holds = (least: number, most = least): boolean =>
    scenarios.isCertainWith(index, { team, margin: [least, most] });
  let least = Math.min(best, WIDEST_MARGIN);
  if (worst === best || !holds(least, best)) return null;
  while (least > Math.max(worst, -WIDEST_MARGIN) && holds(least - 1)) least -= 1;
  return least;
}

function waysThrough(
  levels: readonly Level[],
  conditions: readonly Condition[],
): (Omit<Way, 'help'> & { help: Condition[] })[] {
  const aims = levels.filter(({ isAim }) => isAim);
  const found: (Omit<Way, 'help'> & { help: Condition[]; share: number })[] = [];
  for (const [index, aim] of aims.entries()) {
    for (const help of helpThatSettles(levels.slice(levels.indexOf(aim)), conditions)) {
      // Aims rise and conditions narrow, so whatever implies this way has been found already.
      const isImplied = found.some((way) => way.help.every((known) => help.some(({ bits }) => !(bits & ~known.bits))));
      const share = help.reduce((product, condition) => product * condition.share, 1 - index / aims.length);
      if (!isImplied) found.push({ points: aim.points, margin: aim.margin, help, share });
    }
  }
  return found
    .sort((a, b) => Number(a.help.length > 0) - Number(b.help.length > 0) || b.share - a.share)
    .slice(0, MOST_WAYS);
}

/** No help, or one or two conditions, under which no doubtful scenario is left. The widest come first. */
function helpThatSettles(doubts: readonly Doubts[], conditions: readonly Condition[]): Condition[][] {
  const alone = doubts.reduce((bits, doubt) => bits | doubt.alone, 0);
  if (doubts.every((doubt) => doubt.alone === 0)) return [[]];
  const singles = conditions.filter(({ bits }) => !(bits & alone)).map((condition) => [condition]);
  const pairs = conditions.flatMap((first, index) => {
    let withFirst = 0;
    for (const { together } of doubts)
      for (const [outcome, bits] of together.entries()) if (first.bits & (1 << outcome)) withFirst |= bits;
    return conditions
      .slice(index + 1)
      .filter((second) => second.help.fixtureId !== first.help.fixtureId && !(second.bits & withFirst))
      .map((second) => [first, second]);
  });
  const shareOf = (help: Condition[]): number => help.reduce((product, { share }) => product * share, 1);
  return [...singles, ...pairs.sort((a, b) => shareOf(b) - shareOf(a))];
}

/** All that can be asked of the other teams' games, widest first. */
function conditionsOn(rules: Rules, open: readonly Fixture[], team: Entrant): Condition[] {
  const outcomes = outcomesOf(rules);
  return [...outcomes.entries()].slice(1).flatMap(([best, atBest]) =>
    open.flatMap((game, index) =>
      SIDES.filter(() => !involves(game, team)).map((side) => {
        const count = outcomes.length - best;
        return {
          help: { fixtureId: game.id, team: game[side], opponent: game[opponentOf(side)], atBest },
          bits: (2 ** count - 1) << (index * BITS_PER_GAME + (side === 'home' ? best : 0)),
          share: count / outcomes.length,
        };
      }),
    ),
  );
}
