export const formerNames = `
  -- What an older file may call a team, or one of its players: a name or code that it had, or a player who has left.
  CREATE TABLE former_names (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    team_id INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE,
    -- Null where the name was the team's own.
    player_id INTEGER REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL
  ) STRICT;
  CREATE INDEX former_names_of_team ON former_names (team_id);
  CREATE INDEX former_names_of_player ON former_names (player_id);

  -- The round that a file gave a game of a list, which tells it from the pair's other games in a later file.
  ALTER TABLE fixtures ADD listed_round INTEGER;
`;
