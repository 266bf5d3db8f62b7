import { playoffSizeOf } from './bracket.ts';
import { type Course, courseOf } from './course.ts';
import { type Outlook, outlooksOf } from './outlook.ts';
import { gamesToCome } from './scope.ts';
import type { Standing } from './standings.ts';
import {
  type Entrant,
  type Fixture,
  hasPerson,
  isOpen,
  isPlayed,
  type Played,
  samePair,
  type Tournament,
} from './tournament.ts';

export type StandingRow = Standing & Outlook;

type Heading = Pick<Tournament, 'id' | 'careerId' | 'name' | 'archived' | 'createdAt' | 'rules' | 'entrants'>;

/** All that is shown of a tournament. Across the contract, compare entrants by `team.id`. */
export interface TournamentView extends Heading, Omit<Course, 'outdated'> {
  standings: StandingRow[];
  /** How many go through to the play-off. */
  qualifiers: number;
  /** The games that can be played now, in order. */
  next: Fixture[];
  /** Kept, but not counted. One that `fits` can be put back. */
  setAside: (Played & { fits: boolean })[];
}

export interface TournamentSummary extends Heading {
  played: number;
  next: Fixture | null;
  /** Group games and the shortest play-off. */
  games: number;
  leader: Entrant | null;
  champion: Entrant | null;
}

export function viewOf(tournament: Tournament, setAside: readonly Played[]): TournamentView {
  const { fixtures, standings, bracket, podium } = courseOf(tournament);
  const qualifiers = playoffSizeOf(tournament);
  const group = fixtures.filter(({ stage }) => stage === 'group');
  const outlooks = outlooksOf(tournament.rules, standings, group, Math.max(qualifiers, 1));
  return {
    ...headingOf(tournament),
    fixtures,
    standings: standings.map((row, index) => ({ ...row, mark: null, need: null, ...outlooks[index] })),
    bracket,
    podium,
    qualifiers,
    next: fixtures.filter(isOpen),
    setAside: setAside.map((game) => ({ ...game, fits: placeFor(game, fixtures) !== undefined })),
  };
}

export function summaryOf(tournament: Tournament): TournamentSummary {
  const course = courseOf(tournament);
  const played = course.fixtures.filter(isPlayed).length;
  return {
    ...headingOf(tournament),
    played,
    games: played + gamesToCome(course, 'all'),
    next: course.fixtures.find(isOpen) ?? null,
    leader: played > 0 ? (course.standings[0]?.entrant ?? null) : null,
    champion: course.podium?.gold ?? null,
  };
}

/** The fixture that a set-aside game can go back into. */
export function placeFor(game: Played, fixtures: readonly Fixture[]): Fixture | undefined {
  const isItsPlace = (fixture: Fixture): boolean =>
    game.stage === 'group'
      ? fixture.id === game.id
      : fixture.stage === game.stage && fixture.round === game.round && samePair(fixture, game);
  return fixtures.find((fixture) => isItsPlace(fixture) && !fixture.annulled);
}

/** Whether a person has a game now, or may get one in the play-off. */
export function awaitsPerson({ next, bracket, standings }: TournamentView): boolean {
  const unpaired = bracket.filter((series) => series.games.length === 0);
  const hopefuls = next.some(({ stage }) => stage === 'group')
    ? standings.filter(({ mark }) => mark !== 'out' && unpaired.length > 0).map(({ entrant }) => entrant)
    : unpaired.flatMap(({ home, away }) => [home.entrant, away.entrant]);
  return next.some(hasPerson) || hopefuls.some((entrant) => entrant?.person);
}

function headingOf({ id, careerId, name, archived, createdAt, rules, entrants }: Tournament): Heading {
  return { id, careerId, name, archived, createdAt, rules, entrants };
}
