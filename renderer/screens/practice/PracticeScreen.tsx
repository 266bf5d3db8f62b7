import { type ReactNode, useMemo, useState } from 'react';
import { restingControls } from '../../../core/match/controls.ts';
import type { ScreenParams } from '../../../core/route.ts';
import { wayOf } from '../../../core/settings.ts';
import { say } from '../../../core/text/translate.ts';
import { goBack } from '../../app/navigation.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { useSignal } from '../../app/signal.ts';
import { t } from '../../app/text.ts';
import { seatsOf } from '../../input/devices.ts';
import { SeatKeys } from '../../input/KeysOf.tsx';
import type { PauseCause } from '../../input/take-controls.ts';
import { sound } from '../../sound/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { marksOf } from '../match/marks.ts';
import { PauseMenu } from '../match/PauseMenu.tsx';
import { present } from '../match/present.ts';
import { type Game, Rink } from '../match/Rink.tsx';
import { Notice } from '../match/Scoreboard.tsx';
import { WayPicker } from '../match/WayPicker.tsx';
import { type Coach, createCoach } from './coach.ts';
import { PRACTICE_DRESS } from './dress.ts';
import { lessonsFor } from './lessons.ts';
import './practice.css';

export default function PracticeScreen({ person }: ScreenParams['practice']): ReactNode {
  const [pause, setPause] = useState<PauseCause | null>(null);
  const settings = useSettings();
  const pupil = person ?? (settings.quickMatch.home.name.trim() || t('play.quick.defaultName.home'));
  const seating = { home: { person: pupil }, away: { person: null } };
  const [seat] = seatsOf(settings, seating);
  const way = wayOf(settings, pupil);
  const lessons = useMemo(() => lessonsFor(way), [way]);
  const coach = useMemo(() => createCoach(lessons, Date.now()), [lessons]);
  const game = useMemo(() => gameOf(coach), [coach]);
  const { lesson, drill, isPraising, misses } = useSignal(coach.progress);
  const { name, moves } = lessons[lesson] ?? {};
  const leave = (): void => {
    changeSettings({ practiceOffered: true });
    goBack();
  };
  const skipLesson = (): void => {
    coach.begin(lesson + 1);
    setPause(null);
  };
  return (
    <main className="ice" data-lesson={name} data-drill={drill}>
      <div className="practice-bar">
        <div className="practice-title">
          <p className="caption">
            {t('play.practice.step', { step: Math.min(lesson + 1, lessons.length), steps: lessons.length })}
          </p>
          <h1>{name ? t(`play.practice.lesson.${name}.name`) : t('play.practice.title')}</h1>
        </div>
        <div className="practice-task" role="status">
          {name && (
            <p>{say(t, { key: `play.practice.lesson.${name}.task`, values: { context: settings.soloDevice } })}</p>
          )}
          {name && seat && <SeatKeys seat={seat} moves={moves} />}
        </div>
        <WayPicker person={pupil} />
        <Button size="small" onClick={leave}>
          {t('play.practice.skip')}
        </Button>
        <Button look="quiet" icon="pause" aria-label={t('play.match.pause.pause')} onClick={() => setPause('asked')} />
      </div>
      <Rink key={way} game={game} seating={seating} paused={pause !== null || !name} onPause={setPause}>
        {name && isPraising && <Notice name={t('play.practice.good')} why={t(`play.practice.lesson.${name}.praise`)} />}
        {name && !isPraising && misses > 0 && (
          <Notice name={t('play.practice.again')} why={t(`play.practice.lesson.${name}.tip`)} />
        )}
      </Rink>
      {pause && name && (
        <PauseMenu seating={seating} cause={pause} onResume={() => setPause(null)}>
          <Button icon="fastForward" onClick={skipLesson}>
            {t('play.practice.skipLesson')}
          </Button>
          <Button icon="back" onClick={leave}>
            {t('play.match.pause.leave')}
          </Button>
        </PauseMenu>
      )}
      {!name && (
        <Dialog title={t('play.practice.finished')} onClose={leave}>
          <div className="stack">
            <p>{t(`play.practice.finishedText.${way}`)}</p>
            {seat && <SeatKeys seat={seat} moves="all" />}
            <div className="row dialog-buttons">
              <Button look="quiet" onClick={() => coach.begin(0)}>
                {t('play.practice.repeat')}
              </Button>
              <Button look="primary" data-autofocus onClick={leave}>
                {t('play.match.result.next')}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </main>
  );
}

function gameOf({ table, step, drill, progress }: Coach): Game {
  let held = restingControls();
  progress.subscribe(() => progress.get().isPraising && sound.menu('select'));
  return {
    view: table.view,
    dress: () => PRACTICE_DRESS,
    step(controls, painter) {
      held = controls.home;
      present(step(held), table.view, ['home'], painter);
    },
    paint(painter) {
      painter.paint(table.view, { home: marksOf(table, 'home', held), target: drill()?.target });
    },
  };
}
