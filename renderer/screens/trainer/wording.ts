import { type CombinationName, combinationOf } from '../../../core/combinations/book.ts';
import { FIRST_TIME } from '../../../core/combinations/combination.ts';
import { lessonOf } from '../../../core/trainer/lessons.ts';
import { STAGES, type Stage } from '../../../core/trainer/results.ts';
import { t } from '../../app/text.ts';

/** One sentence for each leg, made from the book's entry. */
export function stepsOf(name: CombinationName): string[] {
  const { legs, corner } = combinationOf(name);
  return legs.map(({ by, carry, within, isRim }, index) => {
    const receiver = legs[index + 1]?.by;
    const isFirstTime = within === FIRST_TIME;
    const parts = [
      index > 0 && t(isFirstTime ? 'trainer.step.meet' : 'trainer.step.stop'),
      carry && t(`trainer.step.carry.${carry}`),
      receiver
        ? t(isRim ? 'trainer.step.rim' : 'trainer.step.pass', { whom: t(`trainer.step.whom.${receiver}`) })
        : t(isFirstTime ? 'trainer.step.fire' : 'trainer.step.shoot', { corner: t(`trainer.step.corner.${corner}`) }),
    ];
    return t('trainer.step.line', { who: t(`app.slot.${by}`), what: parts.filter(Boolean).join(', ') });
  });
}

export function defenceText(name: CombinationName): string {
  const { legs, defence } = combinationOf(name);
  return t(defence.leg === legs.length - 1 ? 'trainer.defence.shot' : 'trainer.defence.pass', {
    who: t(`app.slot.${defence.slot}`),
  });
}

export function taskOf(name: CombinationName, stage: Stage): string {
  const { points, attempts } = lessonOf(name, stage).limits;
  return t(`trainer.stage.${stage}.task`, { points, attempts });
}

export function medalName(medal: number): string {
  return t(`trainer.medal.${STAGES[medal] ?? 'watch'}`);
}
