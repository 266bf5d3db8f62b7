import { type PhaseOutlook, phaseOutlooks } from './outlook/phase-outlook.ts';
import type { Group, PhaseState, Series } from './phases/phase.ts';
import { type Onward, onwardOf } from './plan/onward.ts';
import type { Plan } from './plan/plan.ts';
import { planOf } from './plan/stored.ts';
import { gamesToCome } from './scope.ts';
import type { Standing } from './standings.ts';
import { stateOf, type TournamentState } from './state.ts';
import {
  type Entrant,
  type Fixture,
  hasPerson,
  isOpen,
  isPlayed,
  type PlayedFixture,
  samePair,
  type Tournament,
} from './tournament.ts';

export type StandingRow = Standing & PhaseOutlook;

export interface GroupView extends Group {
  standings: StandingRow[];
}

export interface PhaseView extends Omit<PhaseState, 'groups' | 'takes'> {
  groups: GroupView[];
  /** The phases that it feeds, the one for its best first. */
  onward: Onward[];
}

type Heading = Omit<Tournament, 'phases' | 'bookings' | 'procedure'>;

/** All that is shown of a tournament. Across the contract, compare entrants by `team.id`. */
export interface TournamentView extends Heading, Omit<TournamentState, 'phases' | 'outdated'> {
  /** As a file holds it, and as `setPlan` takes it. */
  plan: Plan;
  phases: PhaseView[];
  /** The games that can be played now, in order. */
  next: Fixture[];
  /** Kept, but not counted. One that `fits` can be put back. */
  setAside: (PlayedFixture & { fits: boolean })[];
  /** For a league and its play-off: the first group's table, how many of it go through, and the first bracket. */
  standings: StandingRow[];
  qualifiers: number;
  bracket: Series[];
}

export interface TournamentSummary extends Heading {
  played: number;
  next: Fixture | null;
  /** With every series at its shortest. */
  games: number;
  /** Of the latest table that is played for the title, where that is one group. */
  leader: Entrant | null;
  champion: Entrant | null;
  finished: boolean;
}

export function viewOf(tournament: Tournament, setAside: readonly PlayedFixture[]): TournamentView {
  const { phases: states, fixtures, places, podium, finished } = stateOf(tournament);
  const phases = states.map((state): PhaseView => {
    const { takes: _, groups, ...phase } = state;
    const outlooks = phaseOutlooks(state, states);
    return {
      ...phase,
      onward: onwardOf(state, states),
      groups: groups.map(({ record: _record, ...group }) => ({
        ...group,
        standings: group.standings.map((row) => ({ ...row, ...outlooks(row.entrant) })),
      })),
    };
  });
  const bracketPhase = phases.find(({ bracket }) => bracket.length > 0);
  return {
    ...headingOf(tournament),
    plan: planOf(tournament),
    phases,
    fixtures,
    places,
    podium,
    finished,
    next: inOrderOfPlay(fixtures),
    setAside: setAside.map((game) => ({ ...game, fits: placeFor(game, fixtures) !== undefined })),
    standings: phases[0]?.groups[0]?.standings ?? [],
    qualifiers: bracketPhase?.berths.length ?? 0,
    bracket: bracketPhase?.bracket ?? [],
  };
}

export function summaryOf(tournament: Tournament): TournamentSummary {
  const state = stateOf(tournament);
  const played = state.fixtures.filter(isPlayed).length;
  const table = state.phases.findLast(
    ({ groups, status, takes }) => groups.length === 1 && status !== 'waiting' && takes[0]?.place === 1,
  );
  return {
    ...headingOf(tournament),
    played,
    games: played + gamesToCome(state, 'all'),
    next: inOrderOfPlay(state.fixtures)[0] ?? null,
    leader: played > 0 ? (table?.order[0]?.entrant ?? null) : null,
    champion: state.podium?.gold ?? null,
    finished: state.finished,
  };
}

/** The fixture that a set-aside game can go back into: its own, or else one that its teams have there now. */
export function placeFor(game: PlayedFixture, fixtures: readonly Fixture[]): Fixture | undefined {
  const theirs = fixtures.filter(
    (other) => other.phase === game.phase && other.stage === game.stage && samePair(other, game) && !other.annulled,
  );
  if (game.stage !== 'group') return theirs.find(({ round }) => round === game.round);
  return theirs.find(({ id }) => id === game.id) ?? theirs.find(isOpen);
}

/** Whether a person has a game now, or may get one later. */
export function awaitsPerson({ next, phases }: TournamentView): boolean {
  const hopefuls = phases.flatMap(({ groups, bracket, swiss, status, onward, order }) => {
    if (status === 'finished') return [];
    const rows = groups.flatMap(({ standings }) => standings);
    const unpaired = bracket.filter(({ over, games }) => !over && games.length === 0);
    return [
      ...rows.filter(({ mark }) => (swiss && swiss.drawn < swiss.total) || (onward.length > 0 && mark !== 'out')),
      ...unpaired.flatMap(({ home, away }) => [home, away]),
      ...(bracket.length > 0 && onward.length > 0 ? order : []),
    ];
  });
  return next.some(hasPerson) || hopefuls.some(({ entrant }) => entrant?.person && !entrant.withdrawal);
}

function inOrderOfPlay(fixtures: readonly Fixture[]): Fixture[] {
  return fixtures.filter(isOpen).sort((a, b) => Number(a.turn) - Number(b.turn) || Number(a.table) - Number(b.table));
}

function headingOf({ phases: _, bookings: _bookings, procedure: _procedure, ...heading }: Tournament): Heading {
  return heading;
}
