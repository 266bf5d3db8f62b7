import { KNOCKOUT_ROUNDS } from '../stage.ts';
import { bestOfAt, bracketFor, byRank, loserBerth, medalTiers, type Tier, winnerBerth } from './bracket.ts';
import { type Berth, isBye, type PhaseFacts, type PhasePlay } from './phase.ts';
import { firstRound, inBracketOrder } from './seeding.ts';

export function knockout(facts: PhaseFacts): PhasePlay {
  const { plan } = facts;
  const { bronze = 1 } = plan;
  const bracket = bracketFor(facts);
  let berths = firstRound(facts);
  const rounds = Math.log2(berths.length);
  const tiers: Tier[] = [];
  for (let depth = rounds - 1; depth > 0; depth -= 1) {
    const round = bracket.round(KNOCKOUT_ROUNDS[depth] ?? 'final', rounds - depth, bestOfAt(plan, depth), berths);
    const losers = round.map(loserBerth);
    if (depth === 1 && bronze > 0 && !losers.some(isBye))
      tiers.unshift(...bracket.round('bronze', rounds, bronze, losers).flatMap(medalTiers));
    else tiers.unshift({ berths: losers, shared: depth === 1 });
    berths = round.map(winnerBerth);
    if (plan.reseed && depth > 1) berths = reseeded(berths);
  }
  return bracket.finish([...bracket.round('final', rounds, bestOfAt(plan, 0), berths).flatMap(medalTiers), ...tiers]);
}

function reseeded(winners: readonly Berth[]): Berth[] {
  const areKnown = winners.every(({ entrant }) => entrant);
  return inBracketOrder(
    byRank(winners).map((berth, index) => ({
      ...(areKnown ? berth : { entrant: null, rank: null }),
      origin: { from: 'remaining', number: index + 1 },
    })),
  );
}
