import { constants } from 'node:os';
import { workerData } from 'node:worker_threads';
import { connect } from '../../../db/connection.ts';
import { lowerThreadPriority } from '../../thread-priority.ts';
import { remembering } from '../history/remembering.ts';

lowerThreadPriority(constants.priority.PRIORITY_LOW);
const db = connect(workerData as string, { fileMustExist: true });
try {
  Array.from(remembering(db));
} finally {
  db.close();
}
