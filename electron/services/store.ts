import { mkdirSync } from 'node:fs';
import type { Db } from '../../db/connection.ts';
import { openDatabase } from '../../db/open.ts';
import { databaseFile } from '../data-folder.ts';

export function openStore(folder: string): Db {
  mkdirSync(folder, { recursive: true });
  return openDatabase(databaseFile(folder));
}
