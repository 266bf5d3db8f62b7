import { opponentOf, SIDES } from '../match/sides.ts';
import { outcomeFor } from './result.ts';
import type { Rules } from './rules.ts';
import type { GroupRecord, GroupTerms, OwnGame } from './tally.ts';
import { type Entrant, type Fixture, isOpen } from './tournament.ts';

const PLAIN_GROUP: GroupTerms = {
  isRanked: ({ withdrawal }) => withdrawal === null,
  seedOf: ({ seed }) => seed,
  order: [],
  isSwiss: false,
  byes: [],
};

export function recordOf(rules: Rules, fixtures: readonly Fixture[], terms: Partial<GroupTerms> = {}): GroupRecord {
  const games = new Map<Entrant, OwnGame[]>();
  for (const game of fixtures) {
    const { result } = game;
    if (!result) continue;
    for (const side of SIDES) {
      const other = opponentOf(side);
      const own = games.get(game[side]) ?? [];
      own.push({
        opponent: game[other],
        outcome: outcomeFor(result, side),
        goalsFor: result.score[side],
        goalsAgainst: result.score[other],
      });
      games.set(game[side], own);
    }
  }
  return { ...PLAIN_GROUP, ...terms, rules, games, open: fixtures.filter(isOpen), totals: new Map() };
}
