export const teams = `
  CREATE TABLE teams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A career's clubs, its copies of the national teams too, belong to it alone.
    career_id INTEGER REFERENCES careers ON DELETE CASCADE,
    code TEXT,
    name TEXT NOT NULL,
    nation TEXT,
    crest INTEGER NOT NULL,
    kit TEXT NOT NULL CHECK (json_valid(kit))
  ) STRICT;
  CREATE INDEX teams_by_career ON teams (career_id);

  CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    team_id INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE,
    name TEXT NOT NULL,
    number INTEGER,
    position TEXT NOT NULL,
    -- Every team has nine, numbered by their place in the squad, so that it can play whatever its roster.
    stand_in INTEGER NOT NULL DEFAULT 0,
    retired INTEGER NOT NULL DEFAULT 0,
    speed REAL NOT NULL DEFAULT 50,
    shot REAL NOT NULL DEFAULT 50,
    control REAL NOT NULL DEFAULT 50,
    reflexes REAL NOT NULL DEFAULT 50
  ) STRICT;
  CREATE INDEX players_by_team ON players (team_id);

  CREATE TABLE squad_places (
    team_id INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE,
    -- 0 to 5 are G, LD, RD, C, LW and RW; 6 to 8 are the bench. A place with no row is filled when asked for.
    place INTEGER NOT NULL CHECK (place BETWEEN 0 AND 8),
    player_id INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (team_id, place)
  ) STRICT;
`;
