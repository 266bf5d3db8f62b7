// Scripted players that were written against the first release import the keyboard's path from here.
export { applyActions } from './input.ts';
