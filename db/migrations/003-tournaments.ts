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

  CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    team_id INTEGER NOT NULL REFERENCES teams,
    seed INTEGER NOT NULL,
    -- Null where the computer plays.
    person TEXT,
    level TEXT NOT NULL,
    style TEXT NOT NULL,
    -- annulled, forfeited or inPlayoff
    withdrawal TEXT,
    PRIMARY KEY (tournament_id, team_id)
  ) STRICT;
  CREATE INDEX entrants_by_team ON entrants (team_id);

  CREATE TABLE fixtures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    stage TEXT NOT NULL,
    round INTEGER NOT NULL,
    -- A play-off game has its series in the stage, and no teams: its pairing is derived.
    series INTEGER,
    home_team_id INTEGER REFERENCES teams,
    away_team_id INTEGER REFERENCES teams,
    match_id INTEGER REFERENCES matches ON DELETE SET NULL
  ) STRICT;
  CREATE INDEX fixtures_by_tournament ON fixtures (tournament_id);
  CREATE INDEX fixtures_by_home_team ON fixtures (home_team_id);
  CREATE INDEX fixtures_by_away_team ON fixtures (away_team_id);
  CREATE INDEX fixtures_by_match ON fixtures (match_id);

  CREATE TABLE set_aside_games (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    -- Where it stood.
    fixture_id INTEGER NOT NULL REFERENCES fixtures ON DELETE CASCADE
  ) STRICT;
  CREATE INDEX set_aside_games_by_fixture ON set_aside_games (fixture_id);
`;
