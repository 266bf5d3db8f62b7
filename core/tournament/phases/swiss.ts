import { opponentOf, SIDES } from '../../match/sides.ts';
import { type Fixture, isOpen } from '../tournament.ts';
import { entrantsIn, newFixture, type PhaseFacts, type PhasePlay, type SwissRounds } from './phase.ts';
import { pairRound } from './swiss-pairing.ts';
import { afterWithdrawals, orderAcross, tableOf } from './table.ts';

/** Its rounds are stored as drawn. Only the first follows from the berths. */
export function swiss(facts: PhaseFacts): PhasePlay {
  const { plan, berths, leaving } = facts;
  const { games, byes } = roundsOf(facts);
  const fixtures = games.map((game) => afterWithdrawals(facts, game));
  // Whoever is left without an opponent has a bye.
  const unopposed = fixtures.flatMap((game) =>
    SIDES.filter(
      (side) => game.annulled && !leaving(game[side]) && leaving(game[opponentOf(side)])?.games === 'kept',
    ).map((side) => game[side]),
  );
  const resting = byes.map(({ entrant }) => entrant).filter((entrant) => leaving(entrant)?.games !== 'annulled');
  const table = tableOf(facts, { name: null, berths, games: fixtures, byes: [...resting, ...unopposed] });
  const playing = berths.filter(({ entrant }) => !entrant || !leaving(entrant)).length;
  const drawn = games.at(-1)?.round ?? 0;
  const total = playing < 2 ? drawn : Math.max(drawn, plan.rounds ?? Math.ceil(Math.log2(berths.length)));
  const isRoundOver = facts.drawn && !fixtures.some(isOpen);
  const ahead = (total - drawn) * Math.floor(playing / 2);
  return {
    groups: [table],
    bracket: [],
    swiss: { drawn, total, canDraw: isRoundOver && drawn < total, byes },
    fixtures,
    order: orderAcross(facts, [table], isRoundOver && drawn === total),
    toCome: { least: ahead, most: ahead },
  };
}

/** Rounds that were drawn for other entrants do not stand. */
function roundsOf(facts: PhaseFacts): { games: Fixture[]; byes: SwissRounds['byes'] } {
  const entrants = entrantsIn(facts.berths);
  const placed = new Set(entrants);
  const stored = facts.bookings.filter(({ home }) => home);
  if (stored.length > 0 && stored.every((game) => SIDES.every((side) => !game[side] || placed.has(game[side]))))
    return {
      games: stored.flatMap(({ home, away, ...game }) =>
        home && away ? [newFixture(facts, { ...game, home, away })] : [],
      ),
      byes: stored.flatMap(({ id, round, home, away }) => (home && !away ? [{ id, round, entrant: home }] : [])),
    };
  const field = entrants.filter((entrant) => !facts.leaving(entrant));
  const { pairs, bye } = pairRound(
    field.map((entrant) => ({ entrant, points: 0, byes: 0 })),
    [],
  );
  return {
    games: pairs.map((pair) => newFixture(facts, { ...pair, round: 1 })),
    byes: bye ? [{ id: facts.newId(), round: 1, entrant: bye }] : [],
  };
}
