import type { Marks } from '../../../core/career/feats.ts';
import { type LockerKit, progressAfter } from '../../../core/career/kits.ts';
import type { Db } from '../../../db/connection.ts';
import { lockerKits, saveProgress } from '../../../db/kits.ts';

export function unlockedKits(db: Db): LockerKit[] {
  return lockerKits(db).filter(({ unlockedAt }) => unlockedAt !== null);
}

/** Progress is stored rather than derived, so that no correction, undo or deletion can take it back. */
export function creditFeats(db: Db, marks: Marks, now: string): void {
  for (const { feat, progress, target, unlockedAt } of lockerKits(db)) {
    const reached = progressAfter(feat, progress, marks[feat] ?? 0);
    if (unlockedAt === null && reached > progress) saveProgress(db, feat, reached, reached === target ? now : null);
  }
}
