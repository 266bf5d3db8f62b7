import { changes } from './desk/changes.ts';
import { standings } from './desk/standings.ts';

export const desk = { ...changes, ...standings };
