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
    stand_in INTEGER NOT NULL DEFAULT 0,
    retired INTEGER NOT NULL DEFAULT 0,
    speed REAL NOT NULL DEFAULT 50,
    shot REAL NOT NULL DEFAULT 50,
    control REAL NOT NULL DEFAULT 50,
    reflexes REAL NOT NULL DEFAULT 50
  ) STRICT;
  CREATE INDEX players_by_team ON players (team_id);
`;
