import type { Decided } from '../../../../core/tournament/stage.ts';

/** By the letter typed, or else by the key's place, so that they work in any layout. */
const DECIDED_BY_KEY: Record<string, Decided | undefined> = {
  o: 'overtime',
  о: 'overtime',
  s: 'shootout',
  б: 'shootout',
  KeyO: 'overtime',
  KeyS: 'shootout',
};

export const SEPARATORS = ['-', ':', ' ', '.', ',', '+'];

export function decidedByKey({ key, code }: { key: string; code: string }): Decided | undefined {
  return DECIDED_BY_KEY[key.toLowerCase()] ?? DECIDED_BY_KEY[code];
}
