import { constants } from 'node:os';
import { workerData } from 'node:worker_threads';
import { connect } from '../../../db/connection.ts';
import { lowerThreadPriority } from '../../thread-priority.ts';
import { listTournaments } from '../desk/tournaments.ts';
import { honoursList } from '../history/honours.ts';

lowerThreadPriority(constants.priority.PRIORITY_LOW);
const db = connect(workerData as string, { fileMustExist: true });
try {
  listTournaments(db);
  honoursList(db, { scope: 'all' });
} finally {
  db.close();
}
