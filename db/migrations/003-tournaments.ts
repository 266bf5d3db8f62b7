export const tournaments = `
  CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Set for a division's season, which the tournament desk does not list.
    career_id INTEGER REFERENCES careers ON DELETE CASCADE,
    name TEXT NOT NULL,
    rules TEXT NOT NULL CHECK (json_valid(rules)),
    archived INTEGER NOT NULL DEFAULT 0,
    created_at TEXT NOT NULL
  ) STRICT;
  CREATE INDEX tournaments_by_career ON tournaments (career_id);
`;
