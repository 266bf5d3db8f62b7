import { kits } from './career/kits.ts';

export const career = { kits };
