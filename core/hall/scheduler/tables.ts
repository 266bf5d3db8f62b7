import type { Meeting } from './heat.ts';

export function pairOf({ home, away }: Meeting): string {
  return `${Math.min(home, away)} ${Math.max(home, away)}`;
}

/** Each turn's games by table. A game takes its own table if that is free, else its pair's last, else the lowest. */
export function dealTables(turns: readonly Meeting[][], tables: number): Map<Meeting, number>[] {
  const starts = rowStarts(turns.flat(), tables);
  const lastTables = new Map<string, number>();
  return turns.map((turn) => {
    const dealt = new Map<Meeting, number>();
    const taken = new Set<number>();
    const games = turn.toSorted(
      (a, b) => a.row.localeCompare(b.row, 'en', { numeric: true }) || a.position - b.position,
    );
    const deal = (tableFor: (game: Meeting) => number | null | undefined): void => {
      for (const game of games.filter((waiting) => !dealt.has(waiting))) {
        const table = tableFor(game);
        if (!table || table > tables || taken.has(table)) continue;
        dealt.set(game, table);
        taken.add(table);
        lastTables.set(pairOf(game), table);
      }
    };
    if (starts) deal(({ row, position }) => (starts.get(row) ?? 0) + position);
    deal((game) => lastTables.get(pairOf(game)) ?? game.table);
    let lowest = 1;
    deal(() => {
      while (taken.has(lowest)) lowest += 1;
      return lowest;
    });
    return dealt;
  });
}

/** The first table of each row, where the hall has a table for every game of each. Rows stay put while they can. */
function rowStarts(games: readonly Meeting[], tables: number): Map<string, number> | null {
  const rows = [...Map.groupBy(games, ({ row }) => row)]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([row, own]) => {
      const now = new Set(own.flatMap(({ table, position }) => (table ? [table - position] : [])));
      const length = own.reduce((most, { position }) => Math.max(most, position + 1), 0);
      return { row, length, start: now.size === 1 ? [...now][0] : undefined };
    });
  const layOut = (stayPut: boolean): Map<string, number> | null => {
    const free = Array.from({ length: tables + 1 }, (_, table) => table > 0);
    const starts = new Map<string, number>();
    for (const { row, length, start } of rows.toSorted((a, b) => (stayPut ? Number(!a.start) - Number(!b.start) : 0))) {
      const isFree = (first: number): boolean =>
        first > 0 && first + length <= free.length && free.slice(first, first + length).every(Boolean);
      const first = stayPut && start && isFree(start) ? start : free.findIndex((_, table) => isFree(table));
      if (first < 0) return null;
      free.fill(false, first, first + length);
      starts.set(row, first);
    }
    return starts;
  };
  return layOut(true) ?? layOut(false);
}
