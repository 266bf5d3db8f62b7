import type { ReactNode } from 'react';
import type { Action, ButtonAction } from '../../core/bindings.ts';
import type { Side } from '../../core/match/sides.ts';
import type { controls } from '../../core/text/en/play/controls.ts';
import { useSettings } from '../app/settings.ts';
import { t } from '../app/text.ts';
import { isKeySet, isPad, type Seat, type Seating, seatsOf } from './devices.ts';
import { buttonLabel, useKeyLabel } from './labels.ts';
import './keys.css';

const ACTIONS_OF = {
  slide: ['up', 'left', 'down', 'right'],
  pass: ['pass'],
  shoot: ['shoot'],
  flick: ['pass', 'shoot'],
  spin: ['spinLeft', 'spinRight'],
  switchSkater: ['switchSkater'],
  goalie: ['goalieUp', 'goalieDown'],
  secondRod: [],
} as const satisfies Record<string, readonly Action[]>;
export type Move = keyof typeof ACTIONS_OF;

const STROKE_MOVES: readonly Move[] = ['slide', 'pass', 'shoot', 'goalie', 'spin', 'switchSkater'];
const ROD_MOVES: readonly Move[] = ['slide', 'spin', 'flick', 'secondRod', 'goalie', 'switchSkater'];
/** The first few of a way's moves are all that a beginner needs. */
const BASIC_MOVES = 3;

/** The basic controls of whoever plays one side. Nothing for the computer. */
export function KeysOf({ seating, side }: { seating: Seating; side: Side }): ReactNode {
  const seats = seatsOf(useSettings(), seating).filter((seat) => seat.side === side);
  return seats.map((seat) => <SeatKeys key={seat.person} seat={seat} />);
}

interface SeatKeysProps {
  seat: Seat;
  moves?: 'basic' | 'all' | readonly Move[];
}

/** One person's keys, buttons or gestures. */
export function SeatKeys({ seat, moves = 'basic' }: SeatKeysProps): ReactNode {
  const capsOf = useCaps(seat);
  const listed = (typeof moves !== 'string' ? moves : seat.way === 'rods' ? ROD_MOVES : STROKE_MOVES)
    .filter((move) => capsOf(move).length > 0 && (move !== 'goalie' || seat.share.includes('G')))
    .slice(0, moves === 'basic' ? BASIC_MOVES : undefined);
  return (
    <dl className="keys">
      {listed.map((move) => (
        <div key={move}>
          <dt>{t(`play.controls.move.${move}`)}</dt>
          <dd>
            <Caps seat={seat} move={move} />{' '}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Caps({ seat, move }: { seat: Seat; move: Move }): ReactNode {
  return useCaps(seat)(move).map((cap) => <kbd key={cap}>{cap}</kbd>);
}

function useCaps({ device, way }: Seat): (move: Move) => string[] {
  const { keys, buttons } = useSettings();
  const keyLabel = useKeyLabel();
  return (move) => {
    if (isKeySet(device)) return ACTIONS_OF[move].map((action) => keyLabel(keys[device][action]));
    const gestures: Partial<Record<Move, GestureName>> =
      GESTURES[way === 'rods' ? way : 'strokes'][isPad(device) ? 'pad' : device];
    const gesture = gestures[move];
    if (gesture) return [t(`play.controls.gesture.${gesture}`)];
    if (!isPad(device) || move === 'slide') return [];
    return ACTIONS_OF[move].map((action: ButtonAction) => buttonLabel(buttons[device][action]));
  };
}

/** What is not a key or a button that can be bound. */
const GESTURES = {
  strokes: {
    pad: { slide: 'leftStick', spin: 'rightStick' },
    mouse: {
      slide: 'point',
      pass: 'rightClick',
      shoot: 'leftClick',
      spin: 'wheel',
      switchSkater: 'middleClick',
      goalie: 'crease',
    },
    touch: { slide: 'drag', pass: 'button', shoot: 'button', spin: 'swipe', goalie: 'drag' },
  },
  rods: {
    pad: { slide: 'stickAlong', spin: 'stickAcross', secondRod: 'rightStick' },
    mouse: { slide: 'along', spin: 'across', secondRod: 'rightHeld', goalie: 'wheel', switchSkater: 'leftClick' },
    touch: { slide: 'drag', spin: 'swipe', secondRod: 'secondFinger' },
  },
} as const;
type GestureName = keyof typeof controls.gesture;
