import { awardsOf, type StarRow } from '../../core/stats/awards.ts';
import type { HonoursQuery } from '../../core/stats/filter.ts';
import type { Honoured, Honours } from '../../core/stats/pages.ts';
import { stateOf } from '../../core/tournament/state.ts';
import type { Entrant, Tournament } from '../../core/tournament/tournament.ts';
import type { Db } from '../../db/connection.ts';
import { tournamentsAmong } from '../../db/match-list.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { playerTables } from './leaders.ts';

/** The finished tournaments, the latest first. Nothing of this is stored, so a corrected result leaves nothing stale. */
export function honoursList(db: Db, query: HonoursQuery): Honours[] {
  return tournamentsAmong(db, query).flatMap(
    ({ tournamentId, playedAt }) => honoursOf(db, tournamentById(db, tournamentId), playedAt, query) ?? [],
  );
}

function honoursOf(db: Db, tournament: Tournament, playedAt: string, { podiumsOnly }: HonoursQuery): Honours | null {
  const tournamentId = tournament.id;
  const { podium } = stateOf(tournament);
  if (!podium) return null;
  const { allStars, winners } = awardsOf(
    podiumsOnly ? { skaters: [], goalies: [] } : playerTables(db, { tournamentId }),
  );
  return {
    tournamentId,
    tournament: tournament.name,
    kind: tournament.careerId === null ? 'tournament' : 'career',
    playedAt,
    podium: { gold: medallist(podium.gold), silver: medallist(podium.silver), bronze: medallist(podium.bronze) },
    awards: {
      mostValuable: winners.mostValuable.map(honoured),
      topScorer: winners.topScorer.map(honoured),
      bestGoalie: winners.bestGoalie.map(honoured),
      bestDefender: winners.bestDefender.map(honoured),
      allStar: allStars.map(honoured),
    },
  };
}

function medallist(entrant: Entrant | null): Honours['podium']['gold'] {
  return entrant && { team: entrant.team, person: entrant.person };
}

function honoured({ playerId, name, team }: StarRow): Honoured {
  return { playerId, name, team };
}
