import { hash } from 'node:crypto';
import { awardsOf, type StarRow } from '../../../core/stats/awards.ts';
import type { HonoursQuery } from '../../../core/stats/filter.ts';
import type { Honoured, Honours } from '../../../core/stats/pages.ts';
import type { PlayerTables } from '../../../core/stats/player-rows.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import type { Entrant, Tournament } from '../../../core/tournament/tournament.ts';
import type { Db } from '../../../db/connection.ts';
import { tournamentsAmong } from '../../../db/match-list.ts';
import { playerNames } from '../../../db/players.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { type Finding, remembered } from '../data/remembered.ts';
import { playerTables } from './leaders.ts';

/** Null while the tournament is under way. */
type Outcome = { honours: Omit<Honours, 'playedAt'>; playerIds: number[]; namesStamp: string } | null;

/** The finished tournaments, the latest first. */
export function honoursList(db: Db, query: HonoursQuery): Honours[] {
  const among = tournamentsAmong(db, query);
  const ids = among.map(({ tournamentId }) => tournamentId);
  const outcomes = remembered(db, ids, outcomeFinding(db));
  return among.flatMap(({ playedAt }, index) => (outcomes[index] ? { ...outcomes[index].honours, playedAt } : []));
}

function outcomeFinding(db: Db): Finding<Outcome> {
  const names = playerNames(db);
  // A box score never changes, but a name can, and names also part equal players.
  const stampOf = (ids: number[]): string => hash('sha1', JSON.stringify(ids.map((id) => names.get(id))), 'base64');
  return {
    name: 'honours',
    stillHolds: (outcome) => !outcome || outcome.namesStamp === stampOf(outcome.playerIds),
    workOut: (tournamentId) => {
      const tournament = tournamentById(db, tournamentId);
      const { podium } = stateOf(tournament);
      if (!podium) return null;
      const tables = playerTables(db, { tournamentId });
      const playerIds = [...tables.skaters, ...tables.goalies].map(({ playerId }) => playerId);
      const honours = {
        ...titleOf(tournament),
        podium: { gold: medallist(podium.gold), silver: medallist(podium.silver), bronze: medallist(podium.bronze) },
        awards: honouredIn(tables),
      };
      return { honours, playerIds, namesStamp: stampOf(playerIds) };
    },
  };
}

function titleOf({ id, name, careerId }: Tournament): Pick<Honours, 'tournamentId' | 'tournament' | 'kind'> {
  return { tournamentId: id, tournament: name, kind: careerId === null ? 'tournament' : 'career' };
}

function honouredIn(tables: PlayerTables): Honours['awards'] {
  const { allStars, winners } = awardsOf(tables);
  return {
    mostValuable: winners.mostValuable.map(honoured),
    topScorer: winners.topScorer.map(honoured),
    bestGoalie: winners.bestGoalie.map(honoured),
    bestDefender: winners.bestDefender.map(honoured),
    allStar: allStars.map(honoured),
  };
}

function medallist(entrant: Entrant | null): Honours['podium']['gold'] {
  return entrant && { team: entrant.team, person: entrant.person };
}

function honoured({ playerId, name, team }: StarRow): Honoured {
  return { playerId, name, team };
}
