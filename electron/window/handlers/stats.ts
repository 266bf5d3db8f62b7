import type { statsCalls } from '../../../core/api/stats.ts';
import type { Handlers } from '../handler.ts';

export const statsHandlers: Handlers<typeof statsCalls> = {};
