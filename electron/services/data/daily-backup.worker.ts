import { parentPort, workerData } from 'node:worker_threads';
import { connect } from '../../../db/connection.ts';
import { isDamage } from '../../../db/integrity.ts';
import { backUpDaily } from './backups.ts';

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
