/** A knockout's rounds, from the final back. */
export const KNOCKOUT_ROUNDS = [
  'final',
  'semifinal',
  'quarterfinal',
  'round-of-16',
  'round-of-32',
  'round-of-64',
  'round-of-128',
  'round-of-256',
] as const;

/**
 * The word for a game in history and exports. It neither orders games nor tells phases apart. A Swiss game is `group`;
 * `winners` and `losers` are a double elimination's brackets, and `replay` is its second final.
 */
export const STAGES = [
  'group',
  'round-of-256',
  'round-of-128',
  'round-of-64',
  'round-of-32',
  'round-of-16',
  'quarterfinal',
  'semifinal',
  'winners',
  'losers',
  'bronze',
  'final',
  'replay',
] as const;
export type Stage = (typeof STAGES)[number];

export const DECISIONS = ['regulation', 'overtime', 'shootout'] as const;
export type Decided = (typeof DECISIONS)[number];
