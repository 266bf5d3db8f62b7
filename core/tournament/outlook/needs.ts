import { opponentOf, SIDES } from '../match/sides.ts';
import { BITS_PER_GAME, type Endings, outcomeIn } from './endings.ts';
import { type Outcome, outcomesOf, type Rules } from './rules.ts';
import { type Entrant, type Fixture, involves } from './tournament.ts';

const MOST_WAYS = 3;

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
  help: Help[];
}

export interface Need {
  /** Its own remaining games. */
  games: number;
  /** The likeliest ways, not all. Where its own results are enough, that way comes first. */
  ways: Way[];
  /** With fewer points from its remaining games it is out. */
  fewestPoints: number;
}

interface Condition {
  help: Help;
  /** The outcomes that meet it, as bits of an ending. */
  bits: number;
  share: number;
}

/** Which outcomes occur in endings that leave the team in doubt: at all, and together with each single outcome. */
interface Doubts {
  alone: number;
  together: Int32Array;
}

/** `bit` is the team's in `endings`, whose games are `open`. */
export function needOf(rules: Rules, open: readonly Fixture[], endings: Endings, team: Entrant, bit: number): Need {
  const worth = outcomesOf(rules).map((outcome) => rules.points[outcome]);
  const own = open.flatMap((game, index) =>
    involves(game, team) ? [{ index, worth: game.home === team ? worth : worth.toReversed() }] : [],
  );
  const doubtsBy = new Map<number, Doubts>();
  let fewestPoints = Number.POSITIVE_INFINITY;
  endings.outcomes.forEach((ending, index) => {
    let points = 0;
    for (const game of own) points += game.worth[outcomeIn(ending, game.index)] ?? 0;
    const doubts = doubtsBy.get(points) ?? noDoubts();
    doubtsBy.set(points, doubts);
    if ((endings.possible[index] ?? 0) & bit) fewestPoints = Math.min(fewestPoints, points);
    if ((endings.certain[index] ?? 0) & bit) return;
    doubts.alone |= ending;
    for (let rest = ending; rest !== 0; rest &= rest - 1) {
      const outcome = 31 - Math.clz32(rest & -rest);
      doubts.together[outcome] = (doubts.together[outcome] ?? 0) | ending;
    }
  });
  return { games: own.length, ways: waysThrough(doubtsBy, conditionsOn(rules, open, team)), fewestPoints };
}

function waysThrough(doubtsBy: ReadonlyMap<number, Doubts>, conditions: readonly Condition[]): Way[] {
  const totals = [...doubtsBy.keys()].sort((a, b) => a - b);
  const found: { points: number; help: Condition[]; share: number }[] = [];
  for (const [index, points] of totals.entries()) {
    const doubts = totals.slice(index).flatMap((total) => doubtsBy.get(total) ?? []);
    for (const help of helpThatSettles(doubts, conditions)) {
      // Totals rise and conditions narrow, so whatever implies this way has been found already.
      const isImplied = found.some((way) => way.help.every((known) => help.some(({ bits }) => !(bits & ~known.bits))));
      const share = help.reduce((product, condition) => product * condition.share, 1 - index / totals.length);
      if (!isImplied) found.push({ points, help, share });
    }
  }
  return found
    .sort((a, b) => Number(a.help.length > 0) - Number(b.help.length > 0) || b.share - a.share)
    .slice(0, MOST_WAYS)
    .map(({ points, help }) => ({ points, help: help.map((condition) => condition.help) }));
}

/** No help, or one or two conditions, under which no doubtful ending is left. The widest come first. */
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

function noDoubts(): Doubts {
  return { alone: 0, together: new Int32Array(32) };
}
