import type { TournamentSummary } from './view.ts';

/** The parts of the list of tournaments, in their order. */
export const SHELVES = ['open', 'finished', 'archived'] as const;
export type Shelf = (typeof SHELVES)[number];

export function shelfOf({ archived, finished }: TournamentSummary): Shelf {
  if (archived) return 'archived';
  return finished ? 'finished' : 'open';
}
