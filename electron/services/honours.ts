import { setImmediate } from 'node:timers/promises';
import { awardsOf, type StarRow } from '../../core/stats/awards.ts';
import type { HonoursQuery } from '../../core/stats/filter.ts';
import type { Honoured, Honours } from '../../core/stats/pages.ts';
import { courseOf } from '../../core/tournament/course.ts';
import type { Entrant } from '../../core/tournament/tournament.ts';
import { type Db, sql } from '../../db/connection.ts';
import { tournamentsAmong } from '../../db/match-list.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { playerTables } from './leaders.ts';

/** The finished tournaments, the latest first. Nothing of this is stored, so a corrected result leaves nothing stale. */
export async function honoursList(db: Db, query: HonoursQuery): Promise<Honours[]> {
  const list: Honours[] = [];
  for (const { tournamentId, playedAt } of tournamentsAmong(db, query)) {
    // There may be hundreds, and the window's input goes through this same thread.
    await setImmediate();
    const honours = honoursOf(db, tournamentId, playedAt, query);
    if (honours) list.push(honours);
  }
  return list;
}

function honoursOf(db: Db, tournamentId: number, playedAt: string, { podiumsOnly }: HonoursQuery): Honours | null {
  // It may have been deleted while the others were read.
  if (!sql(db, 'SELECT 1 FROM tournaments WHERE id = ?').get(tournamentId)) return null;
  const tournament = tournamentById(db, tournamentId);
  const { podium } = courseOf(tournament);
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
