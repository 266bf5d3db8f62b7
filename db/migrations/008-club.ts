export const club = `
  -- A person who plays at real tables stands where a team does. That row has no players, and a name of its own.
  CREATE TABLE members (
    team_id INTEGER PRIMARY KEY REFERENCES teams ON DELETE CASCADE,
    -- As given, without what tells it from a namesake's.
    name TEXT NOT NULL,
    club TEXT,
    ranking INTEGER
  ) STRICT;

  CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- By place, from the first.
    points TEXT NOT NULL CHECK (json_valid(points)),
    -- Null where every tournament counts.
    best INTEGER
  ) STRICT;

  CREATE TABLE season_tournaments (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (season_id, tournament_id)
  ) STRICT;
  CREATE INDEX season_tournaments_by_tournament ON season_tournaments (tournament_id);
`;
