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
    notDressed: 'В матче указан игрок, которого не было в заявке команды «{{team}}».',
    bothSides: '{{player}} не может набирать очки за обе команды.',
    tooManyGoals: 'У одной из команд указано слишком много голов: {{listed}}, а с игры она забила {{scored}}.',
    namedTwice: '{{player}} дважды указан в одном голе.',
    noReplay: 'У этого гола нет повтора.',
    noPlayer: 'Такого игрока больше нет.',
    noMatch: 'Этого матча больше нет: его результат исправлен, удалён или отменён.',
  },
};
