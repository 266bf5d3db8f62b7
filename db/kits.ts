import { FEATS, type Feat, type LockerKit, REWARDS } from '../core/career/kits.ts';
import { type Db, sql } from './connection.ts';

interface KitRow {
  feat: string;
  progress: number;
  unlocked_at: string | null;
  celebrated: number;
}

/** Every kit, locked or not. */
export function lockerKits(db: Db): LockerKit[] {
  const rows = sql<KitRow>(db, 'SELECT * FROM unlocked_kits').all();
  return FEATS.map((feat) => {
    const row = rows.find((stored) => stored.feat === feat);
    const { kit, target } = REWARDS[feat];
    const unlockedAt = row?.unlocked_at ?? null;
    return { feat, kit, target, progress: row?.progress ?? 0, unlockedAt, celebrated: row?.celebrated === 1 };
  });
}

export function saveProgress(db: Db, feat: Feat, progress: number, unlockedAt: string | null): void {
  sql(
    db,
    'INSERT OR REPLACE INTO unlocked_kits (feat, progress, unlocked_at) VALUES (:feat, :progress, :unlockedAt)',
  ).run({ feat, progress, unlockedAt });
}

export function markCelebrated(db: Db, feat: Feat): void {
  sql(db, 'UPDATE unlocked_kits SET celebrated = 1 WHERE feat = :feat AND unlocked_at IS NOT NULL').run({ feat });
}
