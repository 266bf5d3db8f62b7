import { type Entrant, type Fixture, isOpen, type Tournament } from '../tournament/tournament.ts';
import type { TournamentView } from '../tournament/view.ts';
import type { Clock } from './clock.ts';

/** The games that are played at the same time. */
export interface Turn {
  number: number;
  /** By table. */
  games: Fixture[];
  /** Those who have no game in it, and one later. */
  resting: Entrant[];
}

/** A computer is one table. A hall that does not say has a table for every two people. */
export function tablesOf({ venue, tables, entrants }: Pick<Tournament, 'venue' | 'tables' | 'entrants'>): number {
  return tables ?? (venue === 'screen' ? 1 : Math.floor(entrants.length / 2));
}

/** Those with a game still to be played, and those that are over, in order. */
export function turnsOf({ fixtures, entrants }: Pick<TournamentView, 'fixtures' | 'entrants'>): Turn[] {
  const lastTurns = new Map<number, number>();
  for (const { home, away, turn } of fixtures.filter(isOpen))
    for (const { seed } of [home, away]) lastTurns.set(seed, Math.max(lastTurns.get(seed) ?? 0, turn ?? 0));
  return [...Map.groupBy(fixtures, ({ turn }) => turn ?? 0)]
    .filter(([number]) => number > 0)
    .sort(([a], [b]) => a - b)
    .map(([number, games]) => ({
      number,
      games: games.sort((a, b) => Number(a.table) - Number(b.table)),
      // On demand, because one table gives a turn for every game.
      get resting() {
        const playing = new Set(games.flatMap(({ home, away }) => [home.seed, away.seed]));
        return entrants.filter(({ seed }) => !playing.has(seed) && (lastTurns.get(seed) ?? 0) > number);
      },
    }));
}

/** How far the hall has come: the last of the turns that follow one another with a result, or the clock's. */
export function lastBegun(turns: readonly Turn[], clock: Clock | null): number {
  const untouched = turns.findIndex(({ number, games }) => number > (clock?.turn ?? 0) && games.every(isOpen));
  return (untouched < 0 ? turns.at(-1) : turns[untouched - 1])?.number ?? 0;
}

/** The one on the tables now, or about to be. A game that was put off holds nobody up, and comes last. */
export function currentTurn(turns: readonly Turn[], clock: Clock | null): Turn | null {
  const from = clock?.turn ?? lastBegun(turns, null);
  const open = turns.filter(({ games }) => games.some(isOpen));
  return open.find(({ number }) => number >= from) ?? open[0] ?? null;
}

export function turnAfter(turns: readonly Turn[], turn: Turn): Turn | null {
  return turns.find(({ number, games }) => number > turn.number && games.some(isOpen)) ?? null;
}
