import type { rostersCalls } from '../../../core/api/rosters.ts';
import type { Handlers } from '../handler.ts';

export const rostersHandlers: Handlers<typeof rostersCalls> = {};
