import { appCalls } from './api/app.ts';
import type { Reply } from './api/call.ts';
import { careerCalls } from './api/career.ts';
import { clubCalls } from './api/club.ts';
import { combinationsCalls } from './api/combinations.ts';
import { deskCalls } from './api/desk.ts';
import { hallCalls } from './api/hall.ts';
import { looksCalls } from './api/looks.ts';
import { menuCalls } from './api/menu.ts';
import { playCalls } from './api/play.ts';
import { rostersCalls } from './api/rosters.ts';
import { sharingCalls } from './api/sharing.ts';
import { statsCalls } from './api/stats.ts';

/** The one contract between the window and the main process. */
export const calls = {
  ...appCalls,
  ...careerCalls,
  ...clubCalls,
  ...combinationsCalls,
  ...deskCalls,
  ...hallCalls,
  ...looksCalls,
  ...menuCalls,
  ...playCalls,
  ...rostersCalls,
  ...sharingCalls,
  ...statsCalls,
};
export type Calls = typeof calls;
export type CallName = keyof Calls;

export type MenuCommand =
  'undo' | 'redo' | 'home' | 'settings' | 'newTournament' | 'quickMatch' | 'import' | 'backUp' | 'restore' | 'practice';

/** What the main process tells the windows unasked. A change that names no `tables` may have touched anything. */
export type Notice = { kind: 'changed'; tables?: string[] } | { kind: 'menu'; command: MenuCommand };

/** All that the preload script puts in the page. */
export interface Bridge {
  call(name: string, input: unknown): Promise<Reply>;
  listen(listener: (notice: Notice) => void): void;
}
