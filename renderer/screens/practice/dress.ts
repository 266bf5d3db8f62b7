import { bySide, bySlot } from '../../../core/match/sides.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import { awayKit } from '../../../core/teams/kit-choice.ts';
import type { Game } from '../match/Rink.tsx';

const PRACTICE_KIT: Kit = { base: '#d7182a', trim: '#ffffff', accent: '#ffc745', pattern: 'hem' };
const NUMBERS = { G: 1, LD: 2, RD: 4, C: 9, LW: 11, RW: 17 };

export const PRACTICE_DRESS: ReturnType<Game['dress']> = {
  kits: { home: PRACTICE_KIT, away: awayKit(PRACTICE_KIT) },
  numbers: bySide(() => bySlot((slot) => NUMBERS[slot])),
  emblem: 'Shaibu',
};
