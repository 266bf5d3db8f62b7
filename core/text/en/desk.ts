import { changes } from './desk/changes.ts';
import { screens } from './desk/screens.ts';
import { setUp } from './desk/set-up.ts';
import { standings } from './desk/standings.ts';
import { ties } from './desk/ties.ts';

export const desk = { ...changes, ...standings, ...ties, ...screens, ...setUp };
