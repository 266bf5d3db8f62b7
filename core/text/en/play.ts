import { controls } from './play/controls.ts';
import { match } from './play/match.ts';
import { practice } from './play/practice.ts';
import { quick } from './play/quick.ts';
import { settings } from './play/settings.ts';

export const play = { controls, match, practice, quick, settings };
