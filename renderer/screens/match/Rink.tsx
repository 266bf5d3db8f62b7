import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Controls } from '../../../core/match/controls.ts';
import type { BySeat } from '../../../core/match/seats.ts';
import type { MatchView } from '../../../core/match/view.ts';
import { useDisplayAwake } from '../../app/awake.ts';
import { useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { SEAT_COLOURS } from '../../art/theme.ts';
import { type Seating, seatsOf } from '../../input/devices.ts';
import { everyFrame } from '../../input/frames.ts';
import { type PauseCause, takeControls } from '../../input/take-controls.ts';
import { createRinkPainter, type RinkDress, type RinkPainter } from '../../rink/painter.ts';
import { sound } from '../../sound/sound.ts';
import './ice.css';

/** What runs on the rink, outside React: a match or the practice table. */
export interface Game {
  view: MatchView;
  dress(): RinkDress;
  /** Before play starts or resumes: the time to draw any sprite that it will need. */
  prepare?(painter: RinkPainter): void;
  /** Two milliseconds of real time have passed. */
  step(controls: BySeat<Controls>, painter: RinkPainter): void;
  paint(painter: RinkPainter): void;
  /** Any key, button or finger went down. */
  press?(): void;
}

interface RinkProps {
  game: Game;
  seating: Seating;
  paused: boolean;
  onPause(cause: PauseCause): void;
  /** What lies over the ice. */
  children: ReactNode;
}

export function Rink({ game, seating, paused, onPause, children }: RinkProps): ReactNode {
  const settings = useSettings();
  const host = useRef<HTMLDivElement>(null);
  const [painter, setPainter] = useState<RinkPainter | null>(null);
  const [isTouched, setTouched] = useState(false);
  useDisplayAwake(!paused);

  useEffect(() => {
    const created = createRinkPainter(host.current as HTMLElement, game.dress(), { inArena: true, closesIn: true });
    setPainter(created);
    return () => created.dispose();
  }, [game]);

  const play = useEffectEvent((onScreen: RinkPainter, signal: AbortSignal): void => {
    game.prepare?.(onScreen);
    const onPress = (): void => game.press?.();
    const takeSteps = takeControls({ seating, settings, view: game.view, onScreen, onPress, onPause }, signal);
    const step = (controls: BySeat<Controls>): void => game.step(controls, onScreen);
    everyFrame((nowMs) => {
      takeSteps(nowMs, step);
      game.paint(onScreen);
    }, signal);
  });
  useEffect(() => {
    if (paused || !painter) return;
    const playing = new AbortController();
    play(painter, playing.signal);
    return () => {
      playing.abort();
      sound.leaveRink();
    };
  }, [paused, painter]);

  const touching = seatsOf(settings, seating).filter(
    ({ way, device, isAlone }) => way !== 'rods' && (device === 'touch' || (isAlone && isTouched)),
  );
  return (
    <div className="ice-rink" onTouchStart={() => setTouched(true)}>
      <div className="ice-canvas" ref={host} role="img" aria-label={t('play.match.table')} />
      {touching.map(({ name, side }) => (
        <div
          key={name}
          data-partner={name !== side}
          style={{ borderColor: SEAT_COLOURS[name] }}
          className="ice-strokes"
          data-side={side}
          aria-hidden
        >
          <span data-stroke={`${name} pass`}>{t('play.controls.move.pass')}</span>
          <span data-stroke={`${name} shoot`}>{t('play.controls.move.shoot')}</span>
        </div>
      ))}
      {children}
    </div>
  );
}
