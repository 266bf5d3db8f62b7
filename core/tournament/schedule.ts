import type { BySide } from '../match/sides.ts';
import { bestPairs, type Edge } from './matching.ts';

/** In a larger group, the search for the fullest rounds would take seconds. */
const MOST_MATCHED = 64;

export interface Pairing<Team> extends BySide<Team> {
  round: number;
}

/** The circle method. Each team's home and away games differ by one at most; the top seeds meet last. */
export function roundRobin<Team>(teams: readonly Team[], meetings: number): Pairing<Team>[] {
  const circle = teams.length % 2 === 0 ? teams.length - 1 : teams.length;
  // The top seed stays put while the others turn. With an odd number its place is the bye.
  const [pivot, turning] = circle < teams.length ? [teams[0], teams.slice(1)] : [undefined, teams];
  const first: Pairing<Team>[] = [];
  for (let round = 1; round <= circle; round += 1) {
    const at = (offset: number): Team | undefined => turning[(2 * circle - round + offset) % circle];
    for (let offset = 0; offset < circle / 2; offset += 1) {
      const pair = offset === 0 ? [pivot, at(0)] : [at(offset), at(-offset)];
      const [home, away] = (offset === 0 ? round : offset) % 2 === 1 ? pair : pair.toReversed();
      if (home !== undefined && away !== undefined) first.push({ round, home, away });
    }
  }
  return inLegs(Array.from({ length: meetings }, () => first));
}

/** A group's games, less the meetings that its pairs have `met` already, in as few rounds as are found. */
export function scheduleOf<Team>(
  teams: readonly Team[],
  meetings: number,
  met: (one: Team, other: Team) => number,
): Pairing<Team>[] {
  return inLegs(Array.from({ length: meetings }, (_, leg) => legOf(teams, (one, other) => met(one, other) <= leg)));
}

export function lastRoundOf(games: readonly { round: number }[]): number {
  return games.reduce((last, { round }) => Math.max(last, round), 0);
}

/** One after another, with the hosts changed each time. */
function inLegs<Team>(legs: readonly Pairing<Team>[][]): Pairing<Team>[] {
  let before = 0;
  return legs.flatMap((leg, index) => {
    const start = before;
    before += lastRoundOf(leg);
    return leg.map(({ round, home, away }) => ({
      round: start + round,
      ...(index % 2 === 0 ? { home, away } : { home: away, away: home }),
    }));
  });
}

/** Those who come from one group form a block, and the blocks play a round robin, each in turn sliding along the other. */
function legOf<Team>(teams: readonly Team[], plays: (one: Team, other: Team) => boolean): Pairing<Team>[] {
  const blocks: Team[][] = [];
  for (const team of teams) {
    const own = blocks.find((block) => block.every((other) => !plays(team, other)));
    if (own) own.push(team);
    else blocks.push([team]);
  }
  const width = Math.max(...blocks.map(({ length }) => length));
  const games = roundRobin(blocks, 1).flatMap(({ round, home: fixed, away: sliding }) =>
    fixed.flatMap((one, table) =>
      sliding.map((other, place) => {
        const shift = (place - table + width) % width;
        const hosts = shift % 2 === 0 ? { home: one, away: other } : { home: other, away: one };
        return { round: (round - 1) * width + shift + 1, ...hosts };
      }),
    ),
  );
  const rounds = Map.groupBy(
    games.filter(({ home, away }) => plays(home, away)).sort((a, b) => a.round - b.round),
    ({ round }) => round,
  );
  const slid = [...rounds.values()].flatMap((own, index) => own.map((game) => ({ ...game, round: index + 1 })));
  const fewest = Math.max(0, ...[...gamesPerTeam(slid).values()].map(({ length }) => length));
  if (width === 1 || rounds.size === fewest || teams.length > MOST_MATCHED) return slid;
  const matched = fullestRounds(teams, slid);
  return lastRoundOf(matched) < rounds.size ? matched : slid;
}

/** Fills each round as far as it can be, with those who have most to play first. */
function fullestRounds<Team>(teams: readonly Team[], games: readonly Pairing<Team>[]): Pairing<Team>[] {
  const indexOf = new Map(teams.map((team, index) => [team, index]));
  const ends = ({ home, away }: BySide<Team>): number[] =>
    [indexOf.get(home) ?? 0, indexOf.get(away) ?? 0].sort((a, b) => a - b);
  const waiting = new Map(games.map((game) => [ends(game).join(), game]));
  const placed: Pairing<Team>[] = [];
  for (let round = 1; waiting.size > 0; round += 1) {
    const load = gamesPerTeam([...waiting.values()]);
    const edges = [...waiting.values()].map((game): Edge => {
      const [one = 0, other = 0] = ends(game);
      return [one, other, (load.get(game.home)?.length ?? 0) + (load.get(game.away)?.length ?? 0)];
    });
    for (const key of bestPairs(edges).map((pair) => pair.join())) {
      const game = waiting.get(key);
      if (game) placed.push({ ...game, round });
      waiting.delete(key);
    }
  }
  return placed;
}

/** Gives rounds to games that come in a list: a round ends when one of its teams comes up again. */
export function inRounds<Game extends BySide<unknown>>(
  games: readonly Game[],
  earlier: readonly Pairing<unknown>[] = [],
): (Game & { round: number })[] {
  let round = earlier.reduce((last, game) => Math.max(last, game.round), 1);
  let busy = teamsIn(earlier.filter((game) => game.round === round));
  return games.map((game) => {
    if (busy.has(game.home) || busy.has(game.away)) {
      round += 1;
      busy = new Set();
    }
    busy.add(game.home).add(game.away);
    return { ...game, round };
  });
}

/** Says who hosts each new game, so that home and away games stay balanced, first for those with few new games. */
export function withHosts<Team>(added: readonly BySide<Team>[], earlier: readonly BySide<Team>[]): BySide<Team>[] {
  const surplus = new Map<Team, number>();
  const surplusOf = (team: Team): number => surplus.get(team) ?? 0;
  const count = ({ home, away }: BySide<Team>): void => {
    surplus.set(home, surplusOf(home) + 1).set(away, surplusOf(away) - 1);
  };
  earlier.forEach(count);
  const load = gamesPerTeam(added);
  return added.map(({ home, away }) => {
    const busier = (load.get(home)?.length ?? 0) - (load.get(away)?.length ?? 0);
    const own = busier > 0 ? -surplusOf(away) : busier < 0 && surplusOf(home);
    const game = (own || surplusOf(home) - surplusOf(away)) > 0 ? { home: away, away: home } : { home, away };
    count(game);
    return game;
  });
}

/** Fits games into the rounds from `firstRound` on, around the fixed ones. Teams with most to play go first. */
export function fitIntoRounds<Game extends BySide<unknown>>(
  games: readonly Game[],
  fixed: readonly Pairing<unknown>[],
  firstRound: number,
): (Game & { round: number })[] {
  const placed: (Game & { round: number })[] = [];
  const waiting = new Set(games);
  for (let round = firstRound; waiting.size > 0; round += 1) {
    const load = gamesPerTeam([...waiting]);
    const urgency = (game: Game): number => (load.get(game.home)?.length ?? 0) + (load.get(game.away)?.length ?? 0);
    const busy = teamsIn(fixed.filter((game) => game.round === round));
    for (const game of [...waiting].sort((a, b) => urgency(b) - urgency(a))) {
      if (busy.has(game.home) || busy.has(game.away)) continue;
      busy.add(game.home).add(game.away);
      waiting.delete(game);
      placed.push({ ...game, round });
    }
  }
  return placed;
}

function teamsIn(games: readonly BySide<unknown>[]): Set<unknown> {
  return new Set(games.flatMap((game) => [game.home, game.away]));
}

/** A list for each team, with an item for each of its games. */
export function gamesPerTeam<Team>(games: readonly BySide<Team>[]): Map<Team, Team[]> {
  return Map.groupBy(
    games.flatMap(({ home, away }) => [home, away]),
    (team) => team,
  );
}
