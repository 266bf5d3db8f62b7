import { type ReactNode, useState } from 'react';
import { restingControls } from '../../../core/match/controls.ts';
import { bySide, bySlot } from '../../../core/match/sides.ts';
import type { ScreenParams } from '../../../core/route.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import { awayKit } from '../../../core/teams/kit-choice.ts';
import { goBack } from '../../app/navigation.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { useSignal } from '../../app/signal.ts';
import { t } from '../../app/text.ts';
import { seatsOf } from '../../input/devices.ts';
import { type Move, SeatKeys } from '../../input/KeysOf.tsx';
import type { PauseCause } from '../../input/take-controls.ts';
import { sound } from '../../sound/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { marksOf } from '../match/marks.ts';
import { PauseMenu } from '../match/PauseMenu.tsx';
import { present } from '../match/present.ts';
import { type Game, Rink } from '../match/Rink.tsx';
import { Notice } from '../match/Scoreboard.tsx';
import { type Coach, createCoach } from './coach.ts';
import { LESSONS, type LessonName } from './lessons.ts';
import './practice.css';

const PRACTICE_KIT: Kit = { base: '#d7182a', trim: '#ffffff', accent: '#ffc745', pattern: 'hem' };
const NUMBERS = { G: 1, LD: 2, RD: 4, C: 9, LW: 11, RW: 17 };

const MOVES: Record<LessonName, readonly Move[]> = {
  slide: ['slide'],
  trap: ['slide'],
  pass: ['slide', 'pass'],
  shoot: ['slide', 'shoot'],
  shovel: ['pass', 'shoot'],
};

export default function PracticeScreen({ person }: ScreenParams['practice']): ReactNode {
  const [coach] = useState(() => createCoach(Date.now()));
  const [game] = useState(() => gameOf(coach));
  const [pause, setPause] = useState<PauseCause | null>(null);
  const { lesson, drill, isPraising, misses } = useSignal(coach.progress);
  const settings = useSettings();
  const { soloDevice } = settings;
  const pupil = person ?? (settings.quickMatch.home.name.trim() || t('play.quick.defaultName.home'));
  const seating = { home: { person: pupil }, away: { person: null } };
  const [seat] = seatsOf(settings, seating);
  const name = LESSONS[lesson]?.name;
  const hands = soloDevice === 'mouse' || soloDevice === 'touch' ? soloDevice : 'keys';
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
            {t('play.practice.step', { step: Math.min(lesson + 1, LESSONS.length), steps: LESSONS.length })}
          </p>
          <h1>{name ? t(`play.practice.lesson.${name}.name`) : t('play.practice.title')}</h1>
        </div>
        <div className="practice-task" role="status">
          {name && <p>{t(`play.practice.lesson.${name}.${hands}`)}</p>}
          {name && seat && <SeatKeys seat={seat} moves={MOVES[name]} />}
        </div>
        <Button size="small" onClick={leave}>
          {t('play.practice.skip')}
        </Button>
        <Button look="quiet" icon="pause" aria-label={t('play.match.pause.pause')} onClick={() => setPause('asked')} />
      </div>
      <Rink game={game} seating={seating} paused={pause !== null || !name} onPause={setPause}>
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
            <p>{t('play.practice.finishedText')}</p>
            {seat && <SeatKeys seat={seat} moves={['spin', 'switchSkater', 'goalie']} />}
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
  let hands = bySide(restingControls);
  progress.subscribe(() => progress.get().isPraising && sound.menu('select'));
  return {
    view: table.view,
    dress: () => ({
      kits: { home: PRACTICE_KIT, away: awayKit(PRACTICE_KIT) },
      numbers: bySide(() => bySlot((slot) => NUMBERS[slot])),
      emblem: 'Shaibu',
    }),
    step(controls, painter) {
      hands = controls;
      present(step(controls.home), table.view, ['home'], painter);
    },
    paint(painter) {
      painter.paint(table.view, { home: marksOf(table, 'home', hands.home), target: drill()?.target });
    },
  };
}
