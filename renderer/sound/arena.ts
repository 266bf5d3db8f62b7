import type { Call, MatchEvent } from '../../core/match/events.ts';
import { ICE_LENGTH } from '../../core/match/geometry.ts';
import type { MatchView } from '../../core/match/view.ts';
import { type Orientation, screenDirection } from '../rink/viewport.ts';
import { type Crowd, cheer, excitementOf, gasp, gatherCrowd } from './crowd.ts';
import { forceOf, hit, whiff } from './hits.ts';
import type { Mixer } from './mixer.ts';
import { buzzer, goalHorn, holdWarning, lastThirtySeconds, whistle } from './signals.ts';
import type { Voice } from './synth.ts';
import { overtime } from './tunes.ts';

/** The pan at the far end of the ice. Short of 1, so that neither ear goes silent in headphones. */
const WIDEST_PAN = 0.85;
/** Touches slower than this, in units a second, are a carried puck and make no sound. */
const QUIETEST_SPEED = 60;
/** Within this many seconds of a hit, only a much harder one is heard, or a rattle would become a drone. */
const HIT_GAP = 0.04;
const GASP_GAP = 2.5;
/** The least speed, in units a second, of a near miss that the crowd gasps at. */
const GASP_SPEED = 1500;
const DROP_SPEED = 900;
/** The crowd is told only of changes this large, not of every frame. */
const EXCITEMENT_STEP = 0.08;

const CALLS: Record<Call, Voice> = {
  goalTooEarly: whistle(0.45),
  goalFromFaceOff: whistle(0.45),
  heldTooLong: whistle(0.45),
  passivePlay: whistle(0.45),
  passiveWarning: holdWarning,
  unreachable: whistle(0.45),
  holdWarning,
  lastThirtySeconds,
  overtime,
  buzzer,
};

/** What a match sounds like. Times are the audio context's. */
export interface Arena {
  play(event: MatchEvent, orientation: Orientation, at: number): void;
  follow(view: MatchView, at: number): void;
  empty(at: number): void;
}

export function createArena({ near, hall }: Mixer): Arena {
  let crowd: Crowd | null = null;
  let excitement = 0;
  let lastHit = { at: Number.NEGATIVE_INFINITY, force: 0 };
  let lastGaspAt = Number.NEGATIVE_INFINITY;

  function nearMiss(speed: number, at: number): void {
    if (speed < GASP_SPEED || at - lastGaspAt < GASP_GAP) return;
    lastGaspAt = at;
    gasp(hall, at);
  }

  function strike(
    { surface, speed, x, y }: Extract<MatchEvent, { kind: 'hit' }>,
    orientation: Orientation,
    at: number,
  ): void {
    const force = forceOf(speed);
    if (speed < QUIETEST_SPEED || (at - lastHit.at < HIT_GAP && force < 1.5 * lastHit.force)) return;
    lastHit = { at, force };
    const pan = (WIDEST_PAN * screenDirection(orientation, { x, y }).x) / (ICE_LENGTH / 2);
    hit(surface, speed, pan)(surface === 'post' ? hall : near, at);
    if (surface === 'post') nearMiss(speed, at);
  }

  return {
    play(event, orientation, at) {
      if (event.kind === 'hit') strike(event, orientation, at);
      if (event.kind === 'whiff') whiff(near, at);
      if (event.kind === 'call') CALLS[event.call](hall, at);
      if (event.kind === 'save') nearMiss(event.speed, at);
      if (event.kind === 'goal') goalHorn(hall, at);
      if (event.kind === 'goal' || event.kind === 'end') cheer(hall, at);
      if (event.kind === 'puckDropped') {
        whistle(0.1)(hall, at);
        hit('body', DROP_SPEED, 0)(near, at);
      }
    },
    follow(view, at) {
      crowd ??= gatherCrowd(near, at);
      const felt = excitementOf(view);
      if (Math.abs(felt - excitement) < EXCITEMENT_STEP) return;
      excitement = felt;
      crowd.excite(excitement, at);
    },
    empty(at) {
      crowd?.leave(at);
      crowd = null;
      excitement = 0;
    },
  };
}
