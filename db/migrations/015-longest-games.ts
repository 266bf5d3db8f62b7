export const longestGames = `
  -- Without it, the record for the longest game reads every play of every match.
  CREATE INDEX score_sheets_by_seconds ON score_sheets (seconds);
`;
