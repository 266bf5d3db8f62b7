import type { Db } from '../../../db/connection.ts';
import { countedMatchIds } from '../../../db/match-list.ts';
import { matchesByIds } from '../../../db/match-rows.ts';
import { keepTotals } from '../../../db/player-totals.ts';
import { allPlayerIds } from '../../../db/players.ts';
import { tournamentStamps } from '../../../db/tournament-stamps.ts';
import { tournamentNames } from '../../../db/tournaments.ts';
import { listTournaments } from '../desk/tournaments.ts';
import { honoursList } from './honours.ts';

/** At 10,000 matches, each then takes about 10 ms. */
const PARTS = 10;

/** Gets all that is remembered of the history ready before a screen asks for it, and may be left between the steps. */
export function* remembering(db: Db): Generator<unknown> {
  for (const ids of partsOf(tournamentNames(db).map(({ id }) => id))) yield tournamentStamps(db, ids);
  for (const ids of partsOf(allPlayerIds(db))) yield keepTotals(db, ids);
  for (const ids of partsOf(countedMatchIds(db, { scope: 'all' }))) yield matchesByIds(db, ids);
  yield* noting(db);
}

/** The part that is noted in the cache, and so can be worked out on another thread. */
export function* noting(db: Db): Generator<unknown> {
  yield listTournaments(db);
  yield honoursList(db, { scope: 'all' });
}

function* partsOf(ids: number[]): Generator<number[]> {
  const size = Math.ceil(ids.length / PARTS);
  for (let at = 0; at < ids.length; at += size) yield ids.slice(at, at + size);
}
