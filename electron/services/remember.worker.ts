import { workerData } from 'node:worker_threads';
import { connect } from '../../db/connection.ts';
import { honoursList } from './honours.ts';
import { listTournaments } from './tournaments.ts';

const db = connect(workerData as string, { fileMustExist: true });
try {
  listTournaments(db);
  honoursList(db, { scope: 'all' });
} finally {
  db.close();
}
