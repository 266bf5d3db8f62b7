import { HAT_TRICK_GOALS } from '../stats/measures.ts';
import type { Kit, KitPattern } from '../teams/kit.ts';
import { ROUNDS } from './league.ts';

interface Reward {
  kit: Kit;
  target: number;
  /** `total` adds up over all matches; `best` is the most in one match or season. */
  counts: 'total' | 'best';
}

function reward(
  counts: Reward['counts'],
  target: number,
  pattern: KitPattern,
  colours: [string, string, string],
): Reward {
  const [base, trim, accent] = colours;
  return { kit: { base, trim, accent, pattern }, target, counts };
}

/** Each feat and its kit, about in the order that they are earned. The database knows them by these keys. */
export const REWARDS = {
  firstWin: reward('best', 1, 'hem', ['#1d7a4c', '#f6efdc', '#d8352f']),
  shutout: reward('best', 1, 'checks', ['#a63a24', '#e2a878', '#fff4e0']),
  hatTrick: reward('best', HAT_TRICK_GOALS, 'diamonds', ['#5a2a9c', '#ffc745', '#ff5fa2']),
  shovel: reward('best', 1, 'sash', ['#f4f6fa', '#d81f36', '#16305e']),
  centrifuge: reward('best', 1, 'hoops', ['#0e9aa0', '#fdf3d0', '#ff7a3d']),
  blueLine: reward('total', 5, 'yoke', ['#bfe6ff', '#1447c9', '#ffffff']),
  suddenDeath: reward('best', 1, 'lightning', ['#1b2bb8', '#ffe433', '#ffffff']),
  rout: reward('best', 5, 'stripes', ['#ffd21f', '#17171c', '#ffffff']),
  comeback: reward('best', 3, 'flames', ['#26141a', '#f0421c', '#ffc233']),
  giantKiller: reward('best', 1, 'sleeves', ['#a4e22e', '#20262e', '#ffffff']),
  veteran: reward('total', 25, 'plain', ['#e6d3a8', '#6b3f22', '#a3282a']),
  century: reward('total', 100, 'halves', ['#ff6fae', '#182a5c', '#ffffff']),
  promotion: reward('best', 1, 'chevron', ['#ff7f1f', '#ffffff', '#12284f']),
  perfectSeason: reward('best', ROUNDS, 'stars', ['#141a4a', '#5ff2c4', '#c79bff']),
  bronzeMedals: reward('best', 5, 'yoke', ['#9a5a2b', '#f3dcc0', '#20262e']),
  silverMedals: reward('best', 10, 'lightning', ['#c9d2dc', '#243447', '#5cc8ff']),
  goldMedals: reward('best', 15, 'sash', ['#14110f', '#e3ac24', '#fffaf0']),
  title: reward('best', 1, 'stars', ['#e3ac24', '#fffaf0', '#8c1420']),
} satisfies Record<string, Reward>;

export type Feat = keyof typeof REWARDS;
export const FEATS = Object.keys(REWARDS) as Feat[];

/** Progress never falls, and stops at the target. */
export function progressAfter(feat: Feat, progress: number, mark: number): number {
  const { counts, target } = REWARDS[feat];
  return Math.min(target, counts === 'total' ? progress + mark : Math.max(progress, mark));
}

export interface LockerKit {
  feat: Feat;
  kit: Kit;
  progress: number;
  target: number;
  unlockedAt: string | null;
  celebrated: boolean;
}
