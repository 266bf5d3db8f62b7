import type { Figure } from '../physics/figure.ts';
import type { Forecast } from '../physics/forecast.ts';
import { Puck } from '../physics/puck.ts';
import { distance } from '../plane.ts';
import { STEP_SECONDS, stepsIn } from '../time.ts';
import { PLAYABLE_GAP } from './planner.ts';

/** A faster puck than this is gone before anyone could play it, in units a second. */
const PLAYABLE_SPEED = 1300;
const LOOK_AHEAD = stepsIn(0.6);
const LOOK_STRIDE = stepsIn(0.03);
/** How much nearer the puck another slot must be to take over, in units. */
const HYSTERESIS = 45;
const REACHABLE_GAP = 79;

const future = new Puck();

/** The figure that can play the puck next. The one being driven keeps the job while it can do it. */
export function nextToPlay(team: readonly Figure[], driven: Figure, forecast: Forecast): Figure {
  const rest = forecast.restingPlace;
  const skaters = team.filter((figure) => figure.slot !== 'G' && !figure.lifted && !figure.parked);
  const stays = skaters.includes(driven);
  if (stays && driven.track.gap(rest) < PLAYABLE_GAP) return driven;
  for (let step = LOOK_STRIDE; step <= LOOK_AHEAD; step += LOOK_STRIDE) {
    forecast.read(step, future);
    if (future.speed === 0) break;
    if (future.speed > PLAYABLE_SPEED) continue;
    if (stays && meets(driven, step)) return driven;
    for (const skater of skaters) if (meets(skater, step)) return skater;
  }
  let best = driven;
  let bestGap = Infinity;
  for (const skater of skaters) {
    const gap = skater.track.gap(rest);
    const cost = gap < REACHABLE_GAP ? gap - 100 : gap - (skater === driven ? HYSTERESIS : 0);
    if (cost >= bestGap) continue;
    best = skater;
    bestGap = cost;
  }
  const goalie = team.find((figure) => figure.slot === 'G');
  const isGoalies = goalie && !goalie.lifted && !goalie.parked && goalie.track.gap(rest) < REACHABLE_GAP;
  return isGoalies && bestGap > PLAYABLE_GAP - 100 && future.speed === 0 ? goalie : best;
}

function meets(figure: Figure, step: number): boolean {
  if (figure.track.roughGap(future.x, future.y) > PLAYABLE_GAP - 15) return false;
  return distance(figure, future) < PLAYABLE_GAP + 0.6 * figure.topSpeed * (step * STEP_SECONDS - 0.12);
}

/** For the switch key: the next skater out from the puck, and round again to the nearest. */
export function nextByHand(team: readonly Figure[], driven: Figure, puck: Puck): Figure {
  const skaters = team
    .filter((figure) => figure.slot !== 'G' && !figure.lifted && !figure.parked)
    .sort((a, b) => a.track.gap(puck) - b.track.gap(puck));
  return skaters[(skaters.indexOf(driven) + 1) % skaters.length] ?? driven;
}
