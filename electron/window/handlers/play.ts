import type { playCalls } from '../../../core/api/play.ts';
import { discardInterruptedMatch, interruptedMatch, keepMatchProgress } from '../../services/play/interrupted-match.ts';
import { recordMatch } from '../../services/play/record-match.ts';
import type { Handlers } from '../handler.ts';

export const playHandlers: Handlers<typeof playCalls> = {
  recordMatch: ({ db }, { sheet, record }) => recordMatch(db, sheet, record),
  keepMatchProgress: ({ db }, played) => keepMatchProgress(db, played),
  interruptedMatch: ({ db }) => interruptedMatch(db),
  discardInterruptedMatch: ({ db }) => discardInterruptedMatch(db),
};
