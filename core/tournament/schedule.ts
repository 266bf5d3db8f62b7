import type { BySide } from '../match/sides.ts';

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
  const second = first.map(({ round, home, away }) => ({ round: round + circle, home: away, away: home }));
  return meetings === 2 ? [...first, ...second] : first;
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

/** A latecomer's games. It hosts the teams that have hosted most, which keeps everyone's home games balanced. */
export function gamesOfNewcomer<Team>(
  newcomer: Team,
  others: readonly Team[],
  games: readonly BySide<Team>[],
  meetings: number,
): BySide<Team>[] {
  const surplus = (team: Team): number =>
    games.reduce((sum, game) => sum + Number(game.home === team) - Number(game.away === team), 0);
  const guests = others.toSorted((a, b) => surplus(b) - surplus(a)).slice(0, others.length / 2);
  const first = others.map((team) =>
    guests.includes(team) ? { home: newcomer, away: team } : { home: team, away: newcomer },
  );
  return meetings === 2 ? [...first, ...first.map(({ home, away }) => ({ home: away, away: home }))] : first;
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
    const load = Map.groupBy(
      [...waiting].flatMap((game) => [game.home, game.away]),
      (team) => team,
    );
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
