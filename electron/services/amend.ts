import { Refusal } from '../../core/refusal.ts';
import type { Phrase } from '../../core/text/translate.ts';
import { courseOf } from '../../core/tournament/course.ts';
import type { Fixture, Played, Tournament } from '../../core/tournament/tournament.ts';
import { change } from '../../db/changes.ts';
import type { Db } from '../../db/connection.ts';
import { linkMatch, listAsSetAside } from '../../db/fixtures.ts';
import { setMatchStatus } from '../../db/matches.ts';
import { tournamentById } from '../../db/tournaments.ts';

/** A change would outdate these played games, and nobody has agreed to that yet. */
export class Outdates extends Refusal {
  readonly games: Played[];

  constructor(games: Played[]) {
    super('desk.refusal.outdates', { count: games.length });
    this.games = games;
  }
}

/** One undoable change to a tournament, after which the play-off follows the results. */
export function amend<Value>(
  db: Db,
  tournamentId: number,
  label: Phrase,
  agreed: boolean,
  work: (tournament: Tournament) => Value,
): Value {
  return change(db, label, () => {
    const value = work(tournamentById(db, tournamentId));
    const amended = tournamentById(db, tournamentId);
    if (amended.playoffGames.length > 0) followResults(db, amended, agreed);
    return value;
  });
}

/** Takes a game's match out of the standings and statistics, and keeps it. */
export function setAside(db: Db, { id, result }: Fixture): void {
  if (!result?.matchId) return;
  linkMatch(db, id, null);
  setMatchStatus(db, result.matchId, 'setAside');
  listAsSetAside(db, result.matchId, id);
}

function followResults(db: Db, tournament: Tournament, agreed: boolean): void {
  const { fixtures, outdated } = courseOf(tournament);
  if (outdated.length > 0 && !agreed) throw new Outdates(outdated);
  for (const game of outdated) setAside(db, game);
  for (const { id } of tournament.berths)
    linkMatch(db, id, fixtures.find((game) => game.id === id)?.result?.matchId ?? null);
}
