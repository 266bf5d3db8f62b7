import Database from 'better-sqlite3';
import type { Db } from './connection.ts';

/** Reads every page, and fails as any query would fail on the damage. */
export function assertWhole(db: Db): void {
  const verdict = db.pragma('quick_check(1)', { simple: true });
  if (verdict !== 'ok') throw damage(String(verdict));
}

export function damage(finding: string): Error {
  return new Database.SqliteError(finding, 'SQLITE_CORRUPT');
}

export function isDamage(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
}
