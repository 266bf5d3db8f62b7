import type { Side } from '../match/sides.ts';
import type { Standing } from '../tournament/standings.ts';
import { type Fixture, hasPerson, isOpen, type Tournament } from '../tournament/tournament.ts';
import { type ByDivision, DIVISIONS, type Division, ROUNDS } from './league.ts';

/** One division's season, which is a tournament. */
export interface DivisionSeason extends Pick<Tournament, 'id' | 'rules' | 'entrants'> {
  fixtures: Fixture[];
  standings: Standing[];
}

export interface Season {
  /** From 1. */
  number: number;
  divisions: ByDivision<DivisionSeason>;
}

/** Where the player's club stands. It is the one entrant that a person plays. */
interface ClubsPlace {
  division: Division;
  table: DivisionSeason;
  row: Standing;
}

export function clubsPlace({ divisions }: Season): ClubsPlace {
  for (const division of DIVISIONS) {
    const table = divisions[division];
    const row = table.standings.find(({ entrant }) => entrant.person !== null);
    if (row) return { division, table, row };
  }
  throw new RangeError('The club is in no division');
}

export function clubsFixtures(season: Season): Fixture[] {
  return clubsPlace(season).table.fixtures.filter(hasPerson);
}

export function clubsSide(game: { home: { person: string | null } }): Side {
  return game.home.person === null ? 'away' : 'home';
}

export function nextMatch(season: Season): Fixture | undefined {
  return clubsFixtures(season).find(isOpen);
}

export function openGames({ divisions }: Season): Fixture[] {
  return DIVISIONS.flatMap((division) => divisions[division].fixtures.filter(isOpen));
}

export function isOver(season: Season): boolean {
  return openGames(season).length === 0;
}

/**
 * The computers' games up to the round that the club is in, those of its own division first. So the club's match closes
 * each round: its last one is played knowing what it needs, and ends the season with no wait.
 */
export function dueGames(season: Season): Fixture[] {
  const round = nextMatch(season)?.round ?? ROUNDS;
  const tables = new Set([clubsPlace(season).table, ...Object.values(season.divisions)]);
  return [...tables]
    .flatMap(({ fixtures }) => fixtures.filter(isOpen))
    .filter((game) => game.round <= round && !hasPerson(game));
}
