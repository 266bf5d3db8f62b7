import type { playCalls } from '../../../core/api/play.ts';
import type { Handlers } from '../handler.ts';

export const playHandlers: Handlers<typeof playCalls> = {};
