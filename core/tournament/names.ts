import { en } from '../text/en.ts';
import type { Translate } from '../text/translate.ts';
import type { Origin } from './phases/phase.ts';
import type { Fixture } from './tournament.ts';

/** A phase of a built-in plan is named in the reader's language, until someone renames it. */
export function phaseName(t: Translate, name: string): string {
  const names = en.plan.phaseName;
  const key = (Object.keys(names) as (keyof typeof names)[]).find((known) => names[known] === name);
  return key ? t(`plan.phaseName.${key}`) : name;
}

/** Where a game is played: "Group", "Basic, group B", "Semifinal", "Play-off B, Final". */
export function stageName(t: Translate, game: Pick<Fixture, 'phaseName' | 'group' | 'stage'>): string {
  const { playoff, knockout, doubleElimination, groups } = en.plan.phaseName;
  const phase = phaseName(t, game.phaseName);
  if (game.group)
    return game.phaseName === groups
      ? t('plan.group', { group: game.group })
      : t('plan.groupOfPhase', { phase, group: game.group });
  if (game.stage === 'group' && phase) return phase;
  const stage = t(`app.stage.${game.stage}`);
  return ['', playoff, knockout, doubleElimination].includes(game.phaseName) ? stage : `${phase}, ${stage}`;
}

/** Who gets a berth, in words. */
export function originName(t: Translate, origin: Origin): string {
  if (origin.from === 'bye') return t('plan.origin.bye');
  const { number } = origin;
  if ('stage' in origin) return t(`plan.origin.${origin.from}`, { stage: t(`app.stage.${origin.stage}`), number });
  if (!('phase' in origin)) return t(`plan.origin.${origin.from}`, { number });
  if (origin.from === 'place' && origin.group) return t('plan.origin.placeInGroup', { number, group: origin.group });
  return t(`plan.origin.${origin.from}`, { number, phase: phaseName(t, origin.phase) });
}
