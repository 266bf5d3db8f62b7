import type { Db } from '../connection.ts';

type Row = Record<string, unknown>;

/** What migration 6 called them. */
const SHIPPED_NAMES: Record<string, string> = {
  CAN: 'Canada',
  RUS: 'Russia',
  USA: 'USA',
  SWE: 'Sweden',
  FIN: 'Finland',
  CZE: 'Czechia',
};

const namedAfter = ({ nation, name }: Row): unknown => (SHIPPED_NAMES[String(nation)] === name ? nation : null);

export function looks(db: Db): void {
  db.exec(`
    -- Only those that a user has edited. Each belongs to a player or to a person.
    CREATE TABLE looks (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      player_id INTEGER UNIQUE REFERENCES players ON DELETE CASCADE,
      person_key TEXT UNIQUE,
      -- See lookSchema.
      look TEXT NOT NULL CHECK (json_valid(look)),
      -- A square JPEG, which stands in for the drawing.
      photo BLOB,
      CHECK ((player_id IS NULL) <> (person_key IS NULL))
    ) STRICT;

    -- The nation whose name the team shows in the reader's language, until it is renamed.
    ALTER TABLE teams ADD named_after TEXT;
  `);
  const update = db.prepare('UPDATE teams SET named_after = :nation WHERE id = :id');
  for (const team of db.prepare('SELECT id, name, nation FROM teams').all() as Row[])
    update.run({ id: team.id, nation: namedAfter(team) });

  const read = db.prepare('SELECT steps FROM changes WHERE id = ?').pluck();
  const write = db.prepare('UPDATE changes SET steps = :steps WHERE id = :id');
  for (const id of db.prepare(`SELECT id FROM changes WHERE steps LIKE '%"table":"teams"%'`).pluck().all()) {
    const steps = JSON.parse(String(read.get(id))) as { table: string; before: Row | null }[];
    for (const { table, before } of steps) if (table === 'teams' && before) before.named_after = namedAfter(before);
    write.run({ id, steps: JSON.stringify(steps) });
  }
}
