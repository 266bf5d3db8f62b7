export const careers = `
  CREATE TABLE careers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seed INTEGER NOT NULL,
    -- The alphabet of the names that the career makes up.
    language TEXT NOT NULL,
    played_at TEXT NOT NULL
  ) STRICT;

  -- A division's season is a tournament. The player's club is the entrant that a person plays.
  CREATE TABLE career_seasons (
    career_id INTEGER NOT NULL REFERENCES careers ON DELETE CASCADE,
    season INTEGER NOT NULL CHECK (season >= 1),
    division INTEGER NOT NULL CHECK (division >= 1),
    tournament_id INTEGER NOT NULL UNIQUE REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (career_id, season, division)
  ) STRICT;

  -- Those who play, or once played, for the player's club.
  CREATE TABLE career_players (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    energy INTEGER NOT NULL CHECK (energy BETWEEN 0 AND 100),
    potential INTEGER NOT NULL,
    -- Overall rating points gained in the season under way.
    growth REAL NOT NULL DEFAULT 0
  ) STRICT;

  -- Undo leaves this table alone, so it refers to no other.
  CREATE TABLE unlocked_kits (
    feat TEXT PRIMARY KEY,
    progress INTEGER NOT NULL CHECK (progress >= 0),
    unlocked_at TEXT,
    celebrated INTEGER NOT NULL DEFAULT 0 CHECK (celebrated IN (0, 1))
  ) STRICT;
`;
