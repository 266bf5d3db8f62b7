import { constants } from 'node:os';
import { workerData } from 'node:worker_threads';
import { connect } from '../../../db/connection.ts';
import { lowerThreadPriority } from '../../thread-priority.ts';
import { noting } from '../history/remembering.ts';

lowerThreadPriority(constants.priority.PRIORITY_LOW);
const db = connect(workerData as string, { fileMustExist: true });
try {
  Array.from(noting(db));
} finally {
  db.close();
}
