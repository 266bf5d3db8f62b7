export const careers = `
  CREATE TABLE careers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seed INTEGER NOT NULL
  ) STRICT;
`;
