export const matches = `
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Both null in a quick match.
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    stage TEXT,
    home_team_id INTEGER NOT NULL REFERENCES teams,
    away_team_id INTEGER NOT NULL REFERENCES teams,
    home_goals INTEGER NOT NULL CHECK (home_goals >= 0),
    away_goals INTEGER NOT NULL CHECK (away_goals >= 0),
    decided TEXT NOT NULL,
    -- played, simulated, typed or forfeit
    source TEXT NOT NULL,
    -- counted, annulled or setAside: only counted games reach standings and statistics
    status TEXT NOT NULL DEFAULT 'counted',
    played_at TEXT NOT NULL,
    home_person TEXT,
    away_person TEXT
  ) STRICT;
  CREATE INDEX matches_by_tournament ON matches (tournament_id);
`;
