export const app = `
  CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL CHECK (json_valid(value))
  ) STRICT;

  CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    label TEXT NOT NULL CHECK (json_valid(label)),
    undone INTEGER NOT NULL DEFAULT 0 CHECK (undone IN (0, 1)),
    -- The rows as they were before, in JSON: see journal.ts.
    steps TEXT NOT NULL
  ) STRICT;
  CREATE INDEX changes_by_state ON changes (undone);
`;
