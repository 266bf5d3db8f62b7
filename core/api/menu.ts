import { z } from 'zod';
import type { Settings } from '../settings.ts';
import type { Language } from '../text/translate.ts';
import type { TournamentSummary } from '../tournament/view.ts';
import { takes } from './call.ts';

/** All that the first picture waits for. The code behind every other call loads after it. */
export const menuCalls = {
  settings: takes(z.void()).gives<Settings>(),
  systemLanguage: takes(z.void()).gives<Language>(),
  unfinishedTournament: takes(z.void()).gives<TournamentSummary | null>(),
};
