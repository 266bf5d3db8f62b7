import type { Db } from '../connection.ts';

type Row = Record<string, unknown>;

const GROUP = 1;
const PLAYOFF = 2;

/** What each row of format 6 becomes: one group, and a play-off if it had one. */
const CHANGES: Record<string, (row: Row) => Row> = {
  tournaments: (row) => {
    const { rounds, playoff, bestOf, ...rules } = JSON.parse(String(row.rules));
    // A list of games crowned its leader, and so it still does.
    const group = { id: GROUP, name: 'Group', kind: 'groups', rounds, ...(rounds === 0 && { closed: true }) };
    const from = { phase: 'Group', places: [1, playoff] };
    const knockout = { id: PLAYOFF, name: 'Play-off', kind: 'knockout', from, bestOf };
    return {
      rules: JSON.stringify({ ...rules, forfeit: 5 }),
      phases: JSON.stringify(playoff === 0 ? [group] : [group, knockout]),
    };
  },
  entrants: ({ withdrawal }) => {
    const left =
      withdrawal === 'inPlayoff' ? { games: 'forfeited', phase: PLAYOFF } : { games: withdrawal, phase: GROUP };
    return { withdrawal: withdrawal && JSON.stringify({ ...left, beforeStart: false, order: 0 }) };
  },
  fixtures: ({ stage }) => ({ phase: stage === 'group' ? GROUP : PLAYOFF }),
};

export function phases(db: Db): void {
  db.exec(`
    -- The plan's phases, each with an id: see phaseSchema.
    ALTER TABLE tournaments ADD phases TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(phases));
    -- The version of the ranking procedure.
    ALTER TABLE tournaments ADD procedure INTEGER NOT NULL DEFAULT 1;
    -- screen or tables
    ALTER TABLE tournaments ADD venue TEXT NOT NULL DEFAULT 'screen';
    ALTER TABLE tournaments ADD tables INTEGER;

    -- The phase's id. A Swiss bye has a home team alone. A row with no team and no series is kept for a set-aside game.
    ALTER TABLE fixtures ADD phase INTEGER NOT NULL DEFAULT ${GROUP};
    ALTER TABLE fixtures ADD turn INTEGER;
    ALTER TABLE fixtures ADD table_number INTEGER;
  `);
  // From here on entrants.withdrawal is JSON: see withdrawalSchema.
  for (const [table, changed] of Object.entries(CHANGES)) {
    let update: ReturnType<Db['prepare']> | undefined;
    for (const row of db.prepare(`SELECT rowid AS rowNumber, * FROM ${table}`).all() as Row[]) {
      const values = changed(row);
      const columns = Object.keys(values).map((column) => `${column} = :${column}`);
      update ??= db.prepare(`UPDATE ${table} SET ${columns.join()} WHERE rowid = :rowNumber`);
      update.run({ ...values, rowNumber: row.rowNumber });
    }
  }

  const read = db.prepare('SELECT steps FROM changes WHERE id = ?').pluck();
  const write = db.prepare('UPDATE changes SET steps = :steps WHERE id = :id');
  for (const id of db.prepare('SELECT id FROM changes').pluck().all()) {
    const steps = JSON.parse(String(read.get(id))) as { table: string; before: Row | null }[];
    for (const { table, before } of steps) if (before) Object.assign(before, CHANGES[table]?.(before));
    write.run({ id, steps: JSON.stringify(steps) });
  }
}
