import { personKey } from '../../../core/stats/match-row.ts';
import { awardsTo, medalsIn, type Prize, type PrizeWinner } from '../../../core/stats/prizes.ts';
import type { Db } from '../../../db/connection.ts';
import { teamsPlayedFor } from '../../../db/match-list.ts';
import { honoursList } from './honours.ts';

/** A player shares the medals of the team that he played for in that tournament. */
export function prizesOf(db: Db, winner: PrizeWinner): Prize[] {
  if ('teamId' in winner) return medalsIn(honoursList(db, winner), ({ team }) => team.id === winner.teamId);
  const honours = honoursList(db, { scope: 'all', ...winner });
  if ('person' in winner)
    return medalsIn(honours, ({ person }) => personKey(person ?? '') === personKey(winner.person));
  const teams = new Set(teamsPlayedFor(db, winner.playerId).map((row) => `${row.tournamentId} ${row.teamId}`));
  return [
    ...awardsTo(winner.playerId, honours),
    ...medalsIn(honours, ({ team }, tournamentId) => teams.has(`${tournamentId} ${team.id}`)),
  ];
}
