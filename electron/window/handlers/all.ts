import type { Calls } from '../../../core/api.ts';
import type { Handlers } from '../handler.ts';
import { appHandlers } from './app.ts';
import { careerHandlers } from './career.ts';
import { clubHandlers } from './club.ts';
import { combinationsHandlers } from './combinations.ts';
import { deskHandlers } from './desk.ts';
import { hallHandlers } from './hall.ts';
import { looksHandlers } from './looks.ts';
import { menuHandlers } from './menu.ts';
import { playHandlers } from './play.ts';
import { rostersHandlers } from './rosters.ts';
import { sharingHandlers } from './sharing.ts';
import { statsHandlers } from './stats.ts';

export { calls } from '../../../core/api.ts';

export const handlers: Handlers<Calls> = {
  ...appHandlers,
  ...careerHandlers,
  ...clubHandlers,
  ...combinationsHandlers,
  ...deskHandlers,
  ...hallHandlers,
  ...looksHandlers,
  ...menuHandlers,
  ...playHandlers,
  ...rostersHandlers,
  ...sharingHandlers,
  ...statsHandlers,
};
