/** A game as the scheduler sees it. */
export interface Meeting {
  /** Any numbers that tell the entrants apart. */
  home: number;
  away: number;
  /** The games that keep to one row of tables: a group, or a round of a bracket. */
  row: string;
  /** Orders the games of a row. In a series it is the game's number. */
  round: number;
  /** Its place along the row, from 0. */
  position: number;
  /** A game of a bracket: later games wait for it, so it goes before the groups' games. */
  urgent: boolean;
  /** A game of a final, which is never brought forward: it closes the evening. */
  closing: boolean;
  /** Where it stands now, which is kept if nothing speaks against it. */
  table: number | null;
}

/** Games that can be played at once, under each of their entrants. */
export type Heat = Map<number, Meeting>;

export function gamesIn(heat: Heat): Meeting[] {
  return [...new Set(heat.values())];
}

export function sizeOf(heat: Heat): number {
  return heat.size / 2;
}

export function fits(heat: Heat, { home, away }: Meeting): boolean {
  return !heat.has(home) && !heat.has(away);
}

export function put(heat: Heat, game: Meeting): void {
  heat.set(game.home, game).set(game.away, game);
}

export function take(heat: Heat, { home, away }: Meeting): void {
  heat.delete(home);
  heat.delete(away);
}

/**
 * From an entrant who is free in `other`: their game in `one`, that opponent's game in `other`, and so on to the end.
 * These games can change heats all together without a clash (a Kempe chain).
 */
export function chainFrom(entrant: number, one: Heat, other: Heat): { games: Meeting[]; end: number } {
  const games: Meeting[] = [];
  let end = entrant;
  for (let game = one.get(end); game; game = (games.length % 2 === 0 ? one : other).get(end)) {
    games.push(game);
    end = game.home === end ? game.away : game.home;
  }
  return { games, end };
}

export function exchange(chain: readonly Meeting[], one: Heat, other: Heat): void {
  for (const [index, game] of chain.entries()) take(index % 2 === 0 ? one : other, game);
  for (const [index, game] of chain.entries()) put(index % 2 === 0 ? other : one, game);
}

/** Makes `from` one game smaller and `to` one larger, moving as few as it can. It always can when `from` is the larger. */
export function shiftOne(from: Heat, to: Heat, prefer: 'first' | 'last'): boolean {
  const entrants = [...from.keys()].filter((entrant) => !to.has(entrant));
  let best: Meeting[] | undefined;
  for (const entrant of prefer === 'first' ? entrants : entrants.reverse()) {
    const { games } = chainFrom(entrant, from, to);
    if (games.length % 2 === 1 && games.length < (best?.length ?? Number.POSITIVE_INFINITY)) best = games;
    if (best?.length === 1) break;
  }
  if (best) exchange(best, from, to);
  return best !== undefined;
}
