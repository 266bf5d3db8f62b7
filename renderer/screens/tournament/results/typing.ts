import type { BySide } from '../../../../core/match/sides.ts';
import type { Decided } from '../../../../core/tournament/stage.ts';

/** By the letter typed, or else by the key's place, so that they work in any layout. */
const DECIDED_BY_KEY: Record<string, Decided | undefined> = {
  o: 'overtime',
  о: 'overtime',
  s: 'shootout',
  б: 'shootout',
  // What the O and S keys give in the Russian layout.
  щ: 'overtime',
  ы: 'shootout',
  KeyO: 'overtime',
  KeyS: 'shootout',
};

export const SEPARATORS = ['-', ':', ' ', '.', ',', '+'];

export function decidedByKey({ key, code }: { key: string; code: string }): Decided | undefined {
  return DECIDED_BY_KEY[key.toLowerCase()] ?? DECIDED_BY_KEY[code];
}

/** `3-2`, `3:2 o`, `3 2 so`. Null where that is no score. */
export function readScore(line: string): { score: BySide<number>; decided: Decided } | null {
  const [, home, away, letters = ''] = /^\s*(\d+)\s*[-–:., +]\s*(\d+)\s*(\p{L}{0,2})\s*$/u.exec(line) ?? [];
  const decided = letters ? DECIDED_BY_KEY[letters.charAt(0).toLowerCase()] : 'regulation';
  return home && away && decided ? { score: { home: Number(home), away: Number(away) }, decided } : null;
}
