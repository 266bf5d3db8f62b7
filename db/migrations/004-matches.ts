export const matches = `
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Both null in a quick match.
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    stage TEXT,
    -- tournament, quick or career
    kind TEXT NOT NULL,
    home_team_id INTEGER NOT NULL REFERENCES teams,
    away_team_id INTEGER NOT NULL REFERENCES teams,
    home_goals INTEGER NOT NULL CHECK (home_goals >= 0),
    away_goals INTEGER NOT NULL CHECK (away_goals >= 0),
    decided TEXT NOT NULL,
    -- played, simulated, typed or forfeit
    source TEXT NOT NULL,
    -- counted, annulled or setAside: only counted games reach standings and statistics
    status TEXT NOT NULL DEFAULT 'counted',
    -- An ISO instant, or a day alone where a file gave no more.
    played_at TEXT NOT NULL,
    home_person TEXT,
    away_person TEXT,
    -- The names in lower case, which SQLite cannot do for Cyrillic.
    home_person_key TEXT,
    away_person_key TEXT
  ) STRICT;
  CREATE INDEX matches_by_tournament ON matches (tournament_id);
  CREATE INDEX matches_by_home_team ON matches (home_team_id);
  CREATE INDEX matches_by_away_team ON matches (away_team_id);
  CREATE INDEX matches_by_date ON matches (played_at);

  -- What happened on the ice. A typed result has no row here.
  CREATE TABLE score_sheets (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    minutes INTEGER NOT NULL,
    seconds REAL NOT NULL,
    -- The computer's level, or null where a person played.
    home_level TEXT,
    away_level TEXT,
    -- The starters' ids by side and slot. Substitutions are among the plays.
    line_ups TEXT NOT NULL CHECK (json_valid(line_ups)),
    plays TEXT NOT NULL CHECK (json_valid(plays))
  ) STRICT;

  -- Every goal on the ice, and those of a typed result that the organiser listed.
  CREATE TABLE goals (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    ordinal INTEGER NOT NULL,
    side TEXT NOT NULL,
    scorer_id INTEGER REFERENCES players,
    first_assist_id INTEGER REFERENCES players,
    second_assist_id INTEGER REFERENCES players,
    seconds REAL,
    speed REAL,
    PRIMARY KEY (match_id, ordinal)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX goals_by_scorer ON goals (scorer_id);
  CREATE INDEX goals_by_first_assist ON goals (first_assist_id);
  CREATE INDEX goals_by_second_assist ON goals (second_assist_id);

  CREATE TABLE clips (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    ordinal INTEGER NOT NULL,
    clip BLOB NOT NULL,
    PRIMARY KEY (match_id, ordinal)
  ) STRICT;

  -- The box score, written with its match and never changed. Team, number and position are those of the day, and
  -- null is a figure that a typed result lacks. The key keeps a player's games together, so totals need no sorting.
  CREATE TABLE appearances (
    role TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    team_id INTEGER NOT NULL REFERENCES teams,
    side TEXT NOT NULL,
    number INTEGER,
    position TEXT NOT NULL,
    goals INTEGER NOT NULL,
    first_assists INTEGER NOT NULL,
    second_assists INTEGER NOT NULL,
    game_winning_goals INTEGER,
    shots INTEGER,
    blocks INTEGER,
    face_offs_won INTEGER,
    face_offs_lost INTEGER,
    hardest_shot REAL,
    seconds REAL,
    -- The time played, in full games of that match's length.
    full_games REAL,
    saves INTEGER,
    goals_against INTEGER,
    shutouts INTEGER,
    PRIMARY KEY (role, player_id, match_id, side)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX appearances_by_match ON appearances (match_id);
  CREATE INDEX appearances_by_player ON appearances (player_id);
  CREATE INDEX appearances_by_team ON appearances (team_id);
`;
