import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { type Clip, decodeClip } from '../../core/match/clip.ts';
import { language, t } from '../app/text.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Choice } from '../ui/Field.tsx';
import { createRinkPainter, prefersStillness, type RinkDress, type RinkPainter } from './painter.ts';
import { replayMarks } from './replay-marks.ts';
import './replay.css';

const SLOW_PACE = 0.4;
/** What one arrow key moves the replay by. */
const SCRUB_SECONDS = 0.02;

interface ReplayPlayerProps {
  /** A goal's `clip`. For another goal, give the element another `key`. */
  clip: Uint8Array;
  dress: RinkDress;
}

/** A stored goal, as wide as its container, with pause and scrub. */
export function ReplayPlayer({ clip, dress }: ReplayPlayerProps): ReactNode {
  const decoded = useMemo(() => readable(clip), [clip]);
  if (!decoded) return <Empty icon="watch" title={t('art.noClip')} text={t('art.clipDamaged')} />;
  return <Playback clip={decoded} dress={dress} />;
}

function readable(bytes: Uint8Array): Clip | null {
  try {
    return decodeClip(bytes);
  } catch (cause) {
    console.warn('A goal clip cannot be read.', cause);
    return null;
  }
}

function Playback({ clip, dress }: { clip: Clip; dress: RinkDress }): ReactNode {
  const [position, setPosition] = useState(0);
  const [wanted, setWanted] = useState(!prefersStillness());
  const [pace, setPace] = useState(SLOW_PACE);
  const ended = position >= clip.seconds - SCRUB_SECONDS / 2;
  const playing = wanted && !ended;

  useEffect(() => {
    if (!playing) return;
    let before = performance.now();
    let request = requestAnimationFrame(function advance(): void {
      const seconds = ((performance.now() - before) / 1000) * pace;
      before = performance.now();
      setPosition((from) => Math.min(clip.seconds, from + seconds));
      request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, pace, clip]);

  const toggle = (): void => {
    if (ended) setPosition(0);
    setWanted(!playing);
  };
  const seconds = position.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const moment = t('art.seconds', { seconds });
  const paces = [
    { value: SLOW_PACE, label: t('art.slow') },
    { value: 1, label: t('art.full') },
  ];

  return (
    <div className="replay">
      <ClipFrame clip={clip} dress={dress} position={position} pace={playing ? pace : null} />
      <div className="replay-controls">
        <Button
          look="primary"
          icon={playing ? 'pause' : 'play'}
          aria-label={t(playing ? 'art.pause' : 'art.play')}
          onClick={toggle}
        />
        <input
          type="range"
          aria-label={t('art.position')}
          aria-valuetext={moment}
          min={0}
          max={Math.round(clip.seconds / SCRUB_SECONDS)}
          value={Math.round((ended ? clip.seconds : position) / SCRUB_SECONDS)}
          onChange={(event) => {
            setWanted(false);
            setPosition(Math.min(clip.seconds, event.target.valueAsNumber * SCRUB_SECONDS));
          }}
        />
        <span className="replay-moment headline">{moment}</span>
        <Choice bare label={t('art.speed')} options={paces} value={pace} onChange={setPace} />
      </div>
    </div>
  );
}

interface ClipFrameProps {
  clip: Clip;
  dress: RinkDress;
  position: number;
  /** Null while paused. */
  pace: number | null;
}

/** Paints only when the position changes, so a paused replay draws nothing. */
function ClipFrame({ clip, dress, position, pace }: ClipFrameProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const painter = useRef<RinkPainter>(null);
  const createPainter = useEffectEvent((box: HTMLElement) => createRinkPainter(box, dress, { closesIn: true }));
  const marksAt = useMemo(() => replayMarks(clip, 0, !prefersStillness()), [clip]);
  useEffect(() => {
    painter.current = host.current && createPainter(host.current);
    return () => painter.current?.dispose();
  }, []);
  useEffect(() => painter.current?.redress(dress), [dress]);
  useEffect(() => {
    const frame = clip.frameAt(position);
    if (pace === null || position === 0) painter.current?.cutTo(frame, marksAt(position));
    else painter.current?.paint(frame, marksAt(position), pace);
  }, [clip, marksAt, position, pace]);
  return <div ref={host} className="replay-rink" role="img" aria-label={t('art.replay')} />;
}
