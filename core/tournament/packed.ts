import { playedIn } from './state.ts';
import {
  type Booking,
  type Entrant,
  type PlayedFixture,
  type Result,
  type Tournament,
  withdrawalSchema,
} from './tournament.ts';
import { type TournamentView, viewOf } from './view.ts';

/**
 * A tournament's stored facts, on their way to a page that derives the rest itself. SQLite, two threads and the page's
 * bridge each copy a text at once, but a view object by object: 110 ms of copying at 256 entrants.
 */
export type PackedTournament = string;

type BookingRow = [
  id: number,
  phase: number,
  stage: Booking['stage'],
  round: number,
  series: number | null,
  turn: number | null,
  table: number | null,
  matchId: number | null,
  decided: Result['decided'],
  source: Result['source'],
  playedAt: string | null,
  homeId: number | null,
  awayId: number | null,
  homeGoals: number,
  awayGoals: number,
];

export type TournamentRow = Omit<Tournament, 'entrants' | 'bookings'>;

/** Each list is JSON, in any order: one of `Entrant`, and two of `BookingRow`. */
export function pack(row: TournamentRow, entrants: string, bookings: string, setAside: string): PackedTournament {
  return `[${JSON.stringify(row)},${entrants},${bookings},${setAside}]`;
}

/** Set-aside games come newest first, each under the id of the fixture where it stood. */
export function unpack(packed: PackedTournament): { tournament: Tournament; setAside: PlayedFixture[] } {
  const [own, entrants, booked, aside]: [TournamentRow, Entrant[], BookingRow[], BookingRow[]] = JSON.parse(packed);
  entrants.sort((a, b) => a.seed - b.seed);
  for (const entrant of entrants) entrant.withdrawal &&= withdrawalSchema.parse(entrant.withdrawal);
  const bookings = bookingsIn(booked, entrants).sort((a, b) => a.round - b.round || a.id - b.id);
  const setAside = playedIn(bookingsIn(aside, entrants), own.phases);
  return {
    tournament: { ...own, entrants, bookings },
    setAside: setAside.sort((a, b) => Number(b.result.matchId) - Number(a.result.matchId)),
  };
}

export function viewOfPacked(packed: PackedTournament): TournamentView {
  const { tournament, setAside } = unpack(packed);
  return viewOf(tournament, setAside);
}

function bookingsIn(rows: readonly BookingRow[], entrants: readonly Entrant[]): Booking[] {
  const byTeam = new Map<number | null, Entrant>(entrants.map((entrant) => [entrant.team.id, entrant]));
  return rows.map((row) => {
    const [id, phase, stage, round, series, turn, table, matchId, decided, source, playedAt, homeId, awayId] = row;
    const result = matchId ? { score: { home: row[13], away: row[14] }, decided, source, matchId, playedAt } : null;
    const home = byTeam.get(homeId) ?? null;
    const away = byTeam.get(awayId) ?? null;
    return { id, phase, stage, series, round, home, away, result, turn, table };
  });
}
