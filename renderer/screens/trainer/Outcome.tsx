import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { lessonOf } from '../../../core/trainer/lessons.ts';
import { bestOf, STAGES } from '../../../core/trainer/results.ts';
import type { Progress, Verdict } from '../../../core/trainer/session.ts';
import { api } from '../../app/api.ts';
import { goBack, replaceRoute } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { attempt } from '../../ui/toast.ts';
import { UnlockCelebration } from '../locker-room/UnlockCelebration.tsx';
import { LessonMedal } from './Book.tsx';
import { medalName } from './wording.ts';

type OutcomeProps = ScreenParams['training'] & { progress: Progress; onAgain(): void };

/** Saves what an exercise earned, and offers the next. */
export function Outcome({ person, task, progress: { points, verdicts }, onAgain }: OutcomeProps): ReactNode {
  const isLesson = 'stage' in task;
  const isPassed = isLesson && points === lessonOf(task.combination, task.stage).limits.points;
  const medal = isPassed ? STAGES.indexOf(task.stage) : 0;
  const next = isPassed && STAGES[medal + 1];
  const [bestBefore, setBestBefore] = useState<number | null>(null);
  const save = useEffectEvent(async () => {
    const result = isLesson
      ? { person, task: task.combination, best: medal }
      : { person, task: task.challenge, best: points };
    const before = bestOf(await api.trainerResults(undefined), person, result.task);
    if (result.best > before) await api.recordTraining(result);
    setBestBefore((known) => known ?? before);
  });
  useEffect(() => void attempt(save), []);

  const fault = isPassed ? undefined : commonestFault(verdicts);
  const lessonTitle = t(isPassed ? 'trainer.passed' : 'trainer.failed');
  return (
    <Dialog title={isLesson ? lessonTitle : t(`trainer.challenge.${task.challenge}.name`)} onClose={goBack}>
      <div className="stack training-outcome">
        <LessonMedal medal={medal} size={7} />
        <p className="headline">{isPassed ? medalName(medal) : t('trainer.score', { points })}</p>
        {!isLesson && bestBefore !== null && points + bestBefore > 0 && (
          <p>{points > bestBefore ? t('trainer.newBest') : t('trainer.best', { best: bestBefore })}</p>
        )}
        {fault && (
          <p className="muted">
            <span className="caption">{t('trainer.mostOften')}</span>
            <br />
            {t(`trainer.verdict.${fault}.name`)}. {t(`trainer.verdict.${fault}.why`)}.
          </p>
        )}
        <div className="row dialog-buttons">
          <Button look="quiet" onClick={goBack}>
            {t('trainer.toBook')}
          </Button>
          <Button look={next ? 'quiet' : 'primary'} data-autofocus={next ? undefined : true} onClick={onAgain}>
            {t('trainer.again')}
          </Button>
          {next && (
            <Button
              look="primary"
              data-autofocus
              onClick={() => replaceRoute({ screen: 'training', person, task: { ...task, stage: next } })}
            >
              {t(`trainer.stage.${next}.name`)}
            </Button>
          )}
        </div>
      </div>
      <UnlockCelebration />
    </Dialog>
  );
}

function commonestFault(verdicts: readonly Verdict[]): Verdict | undefined {
  const faults = Map.groupBy(
    verdicts.filter((verdict) => verdict !== 'done'),
    (verdict) => verdict,
  );
  return [...faults.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
