import { controls } from './play/controls.ts';

export const play = { controls };
