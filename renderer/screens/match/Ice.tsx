import { type ReactNode, useState } from 'react';
import type { MatchRecord } from '../../../core/match/record.ts';
import type { Side } from '../../../core/match/sides.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { useSettings } from '../../app/settings.ts';
import { useSignal } from '../../app/signal.ts';
import { t } from '../../app/text.ts';
import { seatsOf } from '../../input/devices.ts';
import { SeatKeys } from '../../input/KeysOf.tsx';
import type { PauseCause } from '../../input/take-controls.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Field.tsx';
import { createLiveMatch, type LiveMatch, type MatchNews } from './live-match.ts';
import { MatchPause } from './MatchPause.tsx';
import { occasionOf } from './occasion.ts';
import { Rink } from './Rink.tsx';
import { GoalCard, Notice, Scoreboard, ScoreStrip, SeatMark } from './Scoreboard.tsx';
import { Substitutions } from './Substitutions.tsx';
import { scorerOf } from './wording.ts';

const SPEEDS = [1, 2, 4];

interface IceProps extends MatchNews {
  sheet: MatchSheet;
  resumeFrom: MatchRecord | undefined;
  onRestart(): void;
}

/** A match from its first face-off to the buzzer. */
export function Ice({ sheet, resumeFrom, onRestart, ...news }: IceProps): ReactNode {
  const [match] = useState(() => createLiveMatch(sheet, resumeFrom, news));
  const [pause, setPause] = useState<PauseCause | null>(null);
  const board = useSignal(match.board);
  const changing = useSignal(match.bench.openTo);
  const { moment, goal, call } = board;
  const settings = useSettings();
  match.options.replays = settings.replays;
  const seats = seatsOf(settings, sheet);
  const isWatched = seats.length === 0;
  // Once the match is decided it is being saved, and can no longer be restarted or left.
  const onPause = (cause: PauseCause): void => setPause(match.isOver() ? null : cause);
  const keys = (side: Side): ReactNode => (
    <div className="ice-seats">
      {seats
        .filter((seat) => seat.side === side)
        .map((seat) => (
          <div key={seat.name}>
            <SeatMark seat={seat.name} />
            {seat.way === 'assisted' && <span className="caption">{t('play.controls.way.assisted.name')}</span>}
            <SeatKeys seat={seat} />
          </div>
        ))}
    </div>
  );
  return (
    <main className="ice" data-moment={moment}>
      <h1 className="visually-hidden">{occasionOf(sheet)}</h1>
      <div className="ice-bar">
        <div className="ice-flank">{isWatched ? <Speed match={match} /> : keys('home')}</div>
        <ScoreStrip sheet={sheet} board={board} />
        <div className="ice-flank">
          {keys('away')}
          {isWatched && (
            <Button size="small" icon="fastForward" onClick={match.skipToResult}>
              {t('play.match.skipToResult')}
            </Button>
          )}
          <Button look="quiet" icon="pause" aria-label={t('play.match.pause.pause')} onClick={() => onPause('asked')} />
        </div>
      </div>
      <Rink game={match} seating={sheet} paused={pause !== null || changing !== null} onPause={onPause}>
        <Scoreboard sheet={sheet} board={board} onSubstitute={match.bench.openTo.set} />
        {goal && moment === 'goal' && <GoalCard sheet={sheet} goal={goal} />}
        {goal && moment === 'replay' && (
          <Notice name={t('play.match.replay')} why={`${scorerOf(goal, sheet)} · ${t('play.match.skipReplay')}`} />
        )}
        {moment === 'skipping' && <Notice name="»" why={t('play.match.skipping')} />}
        {call && <Notice name={t(`play.match.call.${call}.name`)} why={t(`play.match.call.${call}.why`)} />}
      </Rink>
      {changing && (
        <Substitutions sheet={sheet} match={match} side={changing} onClose={() => match.bench.openTo.set(null)} />
      )}
      {pause && (
        <MatchPause sheet={sheet} match={match} cause={pause} onResume={() => setPause(null)} onRestart={onRestart} />
      )}
    </main>
  );
}

function Speed({ match }: { match: LiveMatch }): ReactNode {
  const [speed, setSpeed] = useState(match.options.speed);
  return (
    <Choice
      bare
      label={t('play.match.speed')}
      options={SPEEDS.map((value) => ({ value, label: `${value}×` }))}
      value={speed}
      onChange={(chosen) => {
        match.options.speed = chosen;
        setSpeed(chosen);
      }}
    />
  );
}
