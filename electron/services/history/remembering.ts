import type { Db } from '../../../db/connection.ts';
import { skaterTotals } from '../../../db/player-totals.ts';
import { tournamentStamps } from '../../../db/tournament-stamps.ts';
import { tournamentNames } from '../../../db/tournaments.ts';
import { listTournaments } from '../desk/tournaments.ts';
import { honoursList } from './honours.ts';

const STAMPS_A_STEP = 50;

/** Gets all that is remembered of the history ready before a screen asks for it, and may be left between the steps. */
export function* remembering(db: Db): Generator<unknown> {
  const ids = tournamentNames(db).map(({ id }) => id);
  for (let at = 0; at < ids.length; at += STAMPS_A_STEP) yield tournamentStamps(db, ids.slice(at, at + STAMPS_A_STEP));
  yield skaterTotals(db, {});
  yield listTournaments(db);
  yield honoursList(db, { scope: 'all' });
}
