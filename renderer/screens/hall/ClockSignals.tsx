import { type ReactNode, useEffect, useState } from 'react';
import { type Clock, signalsOf } from '../../../core/hall/clock.ts';
import { useDisplayAwake } from '../../app/awake.ts';
import { voiceOf } from '../../sound/hall-signals.ts';
import { sound } from '../../sound/sound.ts';
import { useReading } from './use-clock.ts';

/** The warning is due at the key press, which this window hears of a moment later. */
const LATE_MILLISECONDS = 1500;
const RETRY_MILLISECONDS = 1000;

/** All of a turn's signals go to the audio device at once, since a hidden window's timers run late. */
export default function ClockSignals({ clock, muted }: { clock: Clock; muted: boolean }): ReactNode {
  const { turn, seconds, startsAt, pausedAt } = clock;
  const [triedAt, setTriedAt] = useState(0);
  useDisplayAwake(useReading(clock)?.stage !== 'over' && pausedAt === null);
  useEffect(() => {
    const now = Math.max(Date.now(), triedAt);
    const due = signalsOf({ turn, seconds, startsAt, pausedAt }, now - LATE_MILLISECONDS);
    if (muted || due.length === 0) return;
    const cancel = sound.schedule(due.map((signal) => [voiceOf(signal), Math.max(0, signal.at - now) / 1000]));
    if (cancel) return cancel;
    const timer = setTimeout(() => setTriedAt(Date.now()), RETRY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [turn, seconds, startsAt, pausedAt, muted, triedAt]);
  return null;
}
