import { KNOCKOUT_ROUNDS } from '../stage.ts';
import { bestOfAt, bracketFor, byRank, loserSeat, medalTiers, type Tier, winnerSeat } from './bracket.ts';
import { isBye, type PhaseFacts, type PhasePlay, type Seat } from './phase.ts';
import { firstRound, inBracketOrder } from './seeding.ts';

export function knockout(facts: PhaseFacts): PhasePlay {
  const { plan } = facts;
  const { bronze = 1 } = plan;
  const bracket = bracketFor(facts);
  let seats = firstRound(facts);
  const rounds = Math.log2(seats.length);
  const tiers: Tier[] = [];
  for (let depth = rounds - 1; depth > 0; depth -= 1) {
    const round = bracket.round(KNOCKOUT_ROUNDS[depth] ?? 'final', rounds - depth, bestOfAt(plan, depth), seats);
    const losers = round.map(loserSeat);
    if (depth === 1 && bronze > 0 && !losers.some(isBye))
      tiers.unshift(...bracket.round('bronze', rounds, bronze, losers).flatMap(medalTiers));
    else tiers.unshift({ seats: losers, shared: depth === 1 });
    seats = round.map(winnerSeat);
    if (plan.reseed && depth > 1) seats = reseeded(seats);
  }
  return bracket.finish([...bracket.round('final', rounds, bestOfAt(plan, 0), seats).flatMap(medalTiers), ...tiers]);
}

function reseeded(winners: readonly Seat[]): Seat[] {
  const areKnown = winners.every(({ entrant }) => entrant);
  return inBracketOrder(
    byRank(winners).map((seat, index) => ({
      ...(areKnown ? seat : { entrant: null, rank: null }),
      origin: { from: 'remaining', number: index + 1 },
    })),
  );
}
