import { constants } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { connect } from '../../../db/connection.ts';
import { isDamage } from '../../../db/integrity.ts';
import { lowerThreadPriority } from '../../thread-priority.ts';
import { backUpDaily } from './backups.ts';

lowerThreadPriority(constants.priority.PRIORITY_LOW);
const db = connect(workerData as string, { fileMustExist: true });
try {
  backUpDaily(db);
} catch (error) {
  if (!isDamage(error)) throw error;
  // This connection must be gone before the file is moved.
  db.close();
  parentPort?.postMessage(String(error));
} finally {
  db.close();
}
