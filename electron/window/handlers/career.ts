import type { careerCalls } from '../../../core/api/career.ts';
import type { Handlers } from '../handler.ts';

export const careerHandlers: Handlers<typeof careerCalls> = {};
