import { playedIn } from './state.ts';
import type { Booking, Tournament } from './tournament.ts';
import { type TournamentView, viewOf } from './view.ts';

/**
 * A tournament's stored facts, on their way to a page that derives the rest itself. They cross two threads and the
 * page's bridge, each of which copies a text at once but a view object by object: 110 ms of copying at 256 entrants.
 */
export type PackedTournament = string;

type PackedBooking = Omit<Booking, 'home' | 'away'> & { home: number | null; away: number | null };

export function pack(tournament: Tournament, setAside: readonly Booking[]): PackedTournament {
  const bySeeds = (booking: Booking): PackedBooking => ({
    ...booking,
    home: booking.home?.seed ?? null,
    away: booking.away?.seed ?? null,
  });
  return JSON.stringify([{ ...tournament, bookings: [] }, tournament.bookings.map(bySeeds), setAside.map(bySeeds)]);
}

export function viewOfPacked(packed: PackedTournament): TournamentView {
  const [tournament, bookings, setAside]: [Tournament, PackedBooking[], PackedBooking[]] = JSON.parse(packed);
  const entrants = new Map<number | null, Booking['home']>(
    tournament.entrants.map((entrant) => [entrant.seed, entrant]),
  );
  const byEntrants = (booking: PackedBooking): Booking => ({
    ...booking,
    home: entrants.get(booking.home) ?? null,
    away: entrants.get(booking.away) ?? null,
  });
  return viewOf(
    { ...tournament, bookings: bookings.map(byEntrants) },
    playedIn(setAside.map(byEntrants), tournament.phases),
  );
}
