import type { deskCalls } from '../../../core/api/desk.ts';
import type { Handlers } from '../handler.ts';

export const deskHandlers: Handlers<typeof deskCalls> = {};
