// The thinker without the puck. A yardstick, like the rest of that person.
import { goalieY } from '../../../../../core/match/hands/goalie.ts';
import { laneStation } from '../../../../../core/match/hands/stations.ts';
import { glideToEnd } from '../../../../../core/match/physics/forecast.ts';
import { Puck } from '../../../../../core/match/physics/puck.ts';
import { trackOf } from '../../../../../core/match/physics/track.ts';
import { distance } from '../../../../../core/match/plane.ts';
import { own, slideTo, stroke } from './keyboard.ts';

const ghost = new Puck();
const seen = ({ puck, puckVelocity }) => ghost.set(puck.x, puck.y, puckVelocity.x, puckVelocity.y);

/** Pokes at a puck in reach. If he `moves`, he goes for a loose one, and else stands in the lane that is threatened. */
export function defend(me, moves = true) {
  const { sight, side } = me;
  const { puck, driven, holder, threat } = sight;
  const track = trackOf(side, driven);
  const rest = glideToEnd(seen(sight));
  const isReachable = track.gap(rest) < 78;
  const isAtHand = track.gap(puck) < 70 && distance(puck, own(me, driven)) < 150;
  if (isAtHand && holder && holder.side !== side) return stroke('pass', []);
  if (holder?.side === side) return slideTo(me, rest.x);
  if (!moves || (me.had && !holder)) return [];
  const lane = threat.state === 'windUp' && threat.kind === 'shot' ? 'shot' : 'pass';
  return slideTo(me, isReachable ? rest.x : track.beside(laneStation(sight, side, driven, puck, lane), 0).x);
}

/** Taps the goalie into the line of a wind-up, or else between puck and goal. His hand remembers where it left it. */
export function keepGoal(me) {
  const { sight, side } = me;
  const { puck, threat, holder } = sight;
  if (!sight.isLive || holder?.side === side || (!holder && puck.x * me.attack > 0)) return [];
  const isShot = threat.state === 'windUp' && threat.kind === 'shot' && holder;
  if (isShot) ghost.set(puck.x, puck.y, 3000 * Math.cos(threat.angle), 3000 * Math.sin(threat.angle));
  // A wing who winds up a pass means a one-timer, at the corner that the goalie has left.
  const isAcross = threat.state !== 'ready' && threat.kind === 'pass' && threat.slot.endsWith('W');
  const isOneTimer = isAcross || (threat.state === 'windUp' && !holder);
  const wanted = isOneTimer
    ? -15 * Math.sign(puck.y)
    : goalieY(side, isShot ? ghost : seen(sight), { reach: 45, offset: 0 });
  const way = wanted - (me.now < me.goalieSeenAt ? me.goalieAt : own(me, 'G').y);
  if (Math.abs(way) < 10) return [];
  const seconds = Math.abs(way) / 600;
  [me.goalieAt, me.goalieSeenAt] = [wanted, me.now + seconds + me.late + 0.06];
  return [[seconds, way > 0 ? 'goalieUp' : 'goalieDown'], [0.06]];
}
