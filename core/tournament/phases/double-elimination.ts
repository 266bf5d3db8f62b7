import { bestOfAt, bracketFor, loserBerth, medalTiers, type Tier, winnerBerth } from './bracket.ts';
import type { Berth, PhaseFacts, PhasePlay } from './phase.ts';
import { firstRound } from './seeding.ts';

export function doubleElimination(facts: PhaseFacts): PhasePlay {
  const { plan } = facts;
  const bracket = bracketFor(facts);
  let unbeaten = firstRound(facts);
  const rounds = Math.log2(unbeaten.length);
  let beaten: Berth[] = [];
  const tiers: Tier[] = [];
  const playLosers = (berths: readonly Berth[], depth: number): void => {
    const round = bracket.round('losers', tiers.length + 1, bestOfAt(plan, depth), berths);
    tiers.unshift({ berths: round.map(loserBerth) });
    beaten = round.map(winnerBerth);
  };
  for (let column = 1; column <= rounds; column += 1) {
    const depth = rounds - column + 1;
    const round = bracket.round('winners', column, bestOfAt(plan, depth), unbeaten);
    unbeaten = round.map(winnerBerth);
    const dropping = awayFromOpponents(round.map(loserBerth), column);
    if (column === 1) beaten = dropping;
    else
      playLosers(
        dropping.flatMap((berth, index) => [berth, ...beaten.slice(index, index + 1)]),
        depth,
      );
    if (beaten.length > 1) playLosers(beaten, depth);
  }
  const [final] = bracket.round('final', rounds + 1, bestOfAt(plan, 0), [...unbeaten, ...beaten]);
  if (!final) throw new RangeError('A bracket has a final');
  const isDecided = final.over && (final.bye || !final.winner || final.winner === unbeaten[0]?.entrant);
  const last = isDecided
    ? [final]
    : bracket.round('replay', rounds + 2, final.bestOf, [loserBerth(final), winnerBerth(final)]);
  return bracket.finish([...last.flatMap(medalTiers), ...tiers]);
}

/** Each round's losers drop into another part of the losers' bracket than the one where those whom they beat are. */
function awayFromOpponents(losers: readonly Berth[], column: number): Berth[] {
  const half = Math.floor(losers.length / 2);
  const swapped = [...losers.slice(half), ...losers.slice(0, half)];
  return [[...losers], losers.toReversed(), swapped.toReversed(), swapped][(column - 1) % 4] ?? [];
}
