import type { sharingCalls } from '../../../core/api/sharing.ts';
import type { Handlers } from '../handler.ts';

export const sharingHandlers: Handlers<typeof sharingCalls> = {};
