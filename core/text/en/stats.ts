import { column } from './stats/column.ts';
import { highlights } from './stats/highlights.ts';
import { pages } from './stats/pages.ts';
import { tables } from './stats/tables.ts';

export const stats = {
  column,
  ...tables,
  ...pages,
  ...highlights,
  error: {
    notDressed: 'The match names a player who was not in the squad of {{team}}.',
    bothSides: '{{player}} cannot score for both teams.',
    tooManyGoals: 'Too many goals are listed for one team: {{listed}}, where it scored {{scored}} on the ice.',
    namedTwice: '{{player}} is named twice on one goal.',
    noReplay: 'This goal has no replay.',
    noPlayer: 'That player no longer exists.',
    noMatch: 'This match is no longer stored: its result was corrected, deleted or undone.',
  },
};
