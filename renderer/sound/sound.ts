import type { MatchEvent } from '../../core/match/events.ts';
import type { MatchView } from '../../core/match/view.ts';
import type { Orientation } from '../rink/viewport.ts';
import { type Arena, createArena } from './arena.ts';
import { createMixer, type Mixer } from './mixer.ts';
import { amplified, type Voice } from './synth.ts';
import { MENU_SOUNDS, type MenuSound } from './tunes.ts';

/** How long to leave a missing or unplugged device alone before trying it again. */
const RETRY_MILLISECONDS = 2000;

/** None of these throws or waits: without an audio device the game is silent and goes on. */
export interface Sound {
  play(event: MatchEvent, orientation?: Orientation): void;
  /** Call every frame of a match: the crowd follows the play. */
  follow(view: MatchView): void;
  /** The crowd fades, until the next `follow`. */
  leaveRink(): void;
  menu(name: MenuSound): void;
  /** Plays each voice so many seconds from now. Gives the way to call them off, or null without a device. */
  schedule(voices: readonly [Voice, number][]): (() => void) | null;
  /** Opens the device, which would otherwise hold up the first sound's frame by a tenth of a second. */
  getReady(): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  setMuted(muted: boolean): void;
}

interface Output {
  context: AudioContext;
  mixer: Mixer;
  arena: Arena;
}

/** The device is opened only when asked for, so that starting the app does not wait for it. */
export function createSound(openDevice: () => AudioContext): Sound {
  let output: Output | null = null;
  let triedAt = Number.NEGATIVE_INFINITY;
  let volume = 1;
  let muted = false;

  function open(): Output | null {
    try {
      const context = openDevice();
      const mixer = createMixer(context, volume);
      return { context, mixer, arena: createArena(mixer) };
    } catch (cause) {
      console.warn('No sound: the audio device could not be opened.', cause);
      return null;
    }
  }

  /** A stopped device gets nothing, or all that it missed would play at once when it came back. */
  function audible(): Output | null {
    if (muted) return null;
    if (output?.context.state === 'running') return output;
    if (performance.now() - triedAt < RETRY_MILLISECONDS) return null;
    triedAt = performance.now();
    if (output && output.context.state !== 'closed') {
      output.context.resume().catch((cause) => console.warn('No sound: the audio device has stopped.', cause));
      return null;
    }
    output = open();
    return output;
  }

  const applyVolume = (): void => output?.mixer.setVolume(muted ? 0 : volume);

  return {
    play(event, orientation = 'landscape') {
      const live = audible();
      live?.arena.play(event, orientation, live.context.currentTime);
    },
    follow(view) {
      const live = audible();
      live?.arena.follow(view, live.context.currentTime);
    },
    leaveRink: () => output?.arena.empty(output.context.currentTime),
    menu(name) {
      const live = audible();
      if (live) MENU_SOUNDS[name](live.mixer.near, live.context.currentTime);
    },
    schedule(voices) {
      const live = audible();
      if (!live) return null;
      const line = amplified(live.mixer.near, 1);
      for (const [voice, seconds] of voices) voice(line, live.context.currentTime + seconds);
      return () => line.disconnect();
    },
    getReady: () => void audible(),
    setVolume(newVolume) {
      volume = newVolume;
      applyVolume();
    },
    setMuted(nowMuted) {
      muted = nowMuted;
      applyVolume();
    },
  };
}

export const sound = createSound(() => new AudioContext());
