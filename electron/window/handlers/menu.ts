import type { menuCalls } from '../../../core/api/menu.ts';
import { readSettings } from '../../../db/settings.ts';
import { unfinishedTournament } from '../../services/desk/tournaments.ts';
import type { Handlers } from '../handler.ts';

export const menuHandlers: Handlers<typeof menuCalls> = {
  settings: ({ db }) => readSettings(db),
  systemLanguage: ({ systemLanguage }) => systemLanguage,
  unfinishedTournament: ({ db }) => unfinishedTournament(db),
};
