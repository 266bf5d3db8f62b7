import '../practice/practice.css';
import './trainer.css';
import { type ReactNode, useState } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { EXERCISES } from '../../../core/trainer/challenges.ts';
import { lessonOf } from '../../../core/trainer/lessons.ts';
import { type Progress, Session } from '../../../core/trainer/session.ts';
import { goBack, replaceRoute } from '../../app/navigation.ts';
import { useSettings } from '../../app/settings.ts';
import { type Signal, useSignal } from '../../app/signal.ts';
import { t } from '../../app/text.ts';
import { isKeySet, type Seat, seatsOf } from '../../input/devices.ts';
import { SeatKeys } from '../../input/KeysOf.tsx';
import { useKeyLabel } from '../../input/labels.ts';
import type { PauseCause } from '../../input/take-controls.ts';
import { Button } from '../../ui/Button.tsx';
import { clockText } from '../match/board.ts';
import { PauseMenu } from '../match/PauseMenu.tsx';
import { Rink } from '../match/Rink.tsx';
import { Notice } from '../match/Scoreboard.tsx';
import { Outcome } from './Outcome.tsx';
import { trainingGame } from './training-game.ts';
import { stepsOf } from './wording.ts';

type Params = ScreenParams['training'];

export default function TrainingScreen(params: Params): ReactNode {
  const [run, setRun] = useState(0);
  return <Training key={`${JSON.stringify(params.task)} ${run}`} {...params} onAgain={() => setRun(run + 1)} />;
}

function Training({ person, task, onAgain }: Params & { onAgain(): void }): ReactNode {
  const isLesson = 'stage' in task;
  const exercise = isLesson ? lessonOf(task.combination, task.stage) : EXERCISES[task.challenge];
  const [game] = useState(() => trainingGame(new Session(exercise, Date.now())));
  const [pause, setPause] = useState<PauseCause | null>(null);
  const progress = useSignal(game.progress);
  const { combination, leg, state, verdicts } = progress;
  const seating = { home: { person }, away: { person: null } };
  const [seat] = seatsOf(useSettings(), seating);
  const isWatching = isLesson && task.stage === 'watch';
  const verdict = verdicts.at(-1);
  // Against the clock the next puck comes too soon for a verdict to be read.
  const isVerdictShown = !isWatching && (state === 'judged' || (!isLesson && verdict !== 'done'));
  const caption = isLesson ? t(`trainer.stage.${task.stage}.name`) : t('trainer.challenges');
  const challenge = isLesson ? null : t(`trainer.challenge.${task.challenge}`, { returnObjects: true });
  return (
    <main className="ice" data-state={state} data-tries={verdicts.length}>
      <div className="practice-bar">
        <div className="practice-title training-title">
          <p className="caption">{caption}</p>
          <h1>{combination ? t(`combinations.name.${combination}`) : challenge?.name}</h1>
        </div>
        <div className="practice-task">
          {combination ? (
            <ol className="book-steps training-steps">
              {stepsOf(combination).map((step, index) => (
                <li key={step} aria-current={index === leg && 'step'}>
                  {step}
                </li>
              ))}
            </ol>
          ) : (
            <>
              <p>{challenge?.task}</p>
              {seat && <SeatKeys seat={seat} />}
            </>
          )}
        </div>
        {isWatching ? (
          <>
            {seat && <GhostKeys seat={seat} held={game.ghostKeys} />}
            <Button
              look="primary"
              onClick={() => replaceRoute({ screen: 'training', person, task: { ...task, stage: 'slow' } })}
            >
              {t('trainer.tryIt')}
            </Button>
          </>
        ) : (
          <Tally progress={progress} attempts={exercise.limits.attempts} />
        )}
        <Button look="quiet" icon="pause" aria-label={t('play.match.pause.pause')} onClick={() => setPause('asked')} />
      </div>
      <Rink game={game} seating={seating} paused={pause !== null || state === 'over'} onPause={setPause}>
        {verdict && isVerdictShown && state !== 'over' && (
          <Notice {...t(`trainer.verdict.${verdict}`, { returnObjects: true })} />
        )}
      </Rink>
      {pause && state !== 'over' && (
        <PauseMenu seating={seating} cause={pause} onResume={() => setPause(null)}>
          {isWatching ? (
            <Button onClick={() => replaceRoute({ screen: 'training', person, task: { ...task, stage: 'slow' } })}>
              {t('trainer.tryIt')}
            </Button>
          ) : (
            <Button icon="undo" onClick={onAgain}>
              {t('trainer.again')}
            </Button>
          )}
          <Button icon="back" onClick={goBack}>
            {t('trainer.toBook')}
          </Button>
        </PauseMenu>
      )}
      {state === 'over' && <Outcome person={person} task={task} progress={progress} onAgain={onAgain} />}
    </main>
  );
}

function Tally({ progress, attempts = 0 }: { progress: Progress; attempts: number | undefined }): ReactNode {
  const { verdicts, points, secondsLeft } = progress;
  return (
    <div className="training-tally">
      <output className="headline">{t('trainer.score', { points })}</output>
      {secondsLeft !== null && <span role="timer">{clockText(secondsLeft)}</span>}
      <span className="training-tries" aria-hidden>
        {Array.from({ length: attempts }, (_, index) => index).map((index) => (
          <i key={index}>{verdicts[index] && (verdicts[index] === 'done' ? '✓' : '✕')}</i>
        ))}
      </span>
    </div>
  );
}

/** The pupil's own keys, lit as the ghost presses them. */
function GhostKeys({ seat: { device }, held }: { seat: Seat; held: Signal<string> }): ReactNode {
  const keys = useSettings().keys;
  const keyLabel = useKeyLabel();
  const down = useSignal(held).split(' ');
  const ARROWS = { up: '↑', left: '←', down: '↓', right: '→' };
  return (
    <div className="ghost-keys" aria-hidden>
      {(['up', 'left', 'down', 'right', 'pass', 'shoot'] as const).map((action) => (
        <kbd key={action} data-down={down.includes(action)} style={{ gridArea: action }}>
          {action === 'pass' || action === 'shoot'
            ? t(`play.controls.move.${action}`)
            : !isKeySet(device) && ARROWS[action]}{' '}
          {isKeySet(device) && keyLabel(keys[device][action])}
        </kbd>
      ))}
    </div>
  );
}
