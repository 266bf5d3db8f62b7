export const doubles = `
  -- In doubles, who shared the rods with the side's person.
  ALTER TABLE matches ADD home_partner TEXT;
  ALTER TABLE matches ADD away_partner TEXT;
  ALTER TABLE matches ADD home_partner_key TEXT;
  ALTER TABLE matches ADD away_partner_key TEXT;
`;
