import type { ReactNode } from 'react';
import type { Action, ButtonAction, Device } from '../../core/bindings.ts';
import type { Side } from '../../core/match/sides.ts';
import { useSettings } from '../app/settings.ts';
import { t } from '../app/text.ts';
import { deviceOf, isKeySet, isPad, type Seating } from './devices.ts';
import { buttonLabel, useKeyLabel } from './labels.ts';
import './keys.css';

const ACTIONS_OF = {
  slide: ['up', 'left', 'down', 'right'],
  pass: ['pass'],
  shoot: ['shoot'],
  spin: ['spinLeft', 'spinRight'],
  switchSkater: ['switchSkater'],
  goalie: ['goalieUp', 'goalieDown'],
} as const satisfies Record<string, readonly Action[]>;
export type Move = keyof typeof ACTIONS_OF;

const BASIC_MOVES: readonly Move[] = ['slide', 'pass', 'shoot'];
export const ALL_MOVES = Object.keys(ACTIONS_OF) as Move[];

interface KeysOfProps {
  /** A match sheet, or anything else that says who plays each side. */
  seating: Seating;
  side: Side;
  /** By default the three that a beginner needs. */
  moves?: readonly Move[];
}

/** The keys, buttons or gestures of the person on one side. Nothing for the computer. */
export function KeysOf({ seating, side, moves = BASIC_MOVES }: KeysOfProps): ReactNode {
  const capsOf = useCaps(deviceOf(useSettings(), seating, side));
  if (seating[side].person === null) return null;
  return (
    <dl className="keys">
      {moves
        .filter((move) => capsOf(move).length > 0)
        .map((move) => (
          <div key={move}>
            <dt>{t(`play.controls.move.${move}`)}</dt>
            <dd>
              {capsOf(move).map((cap) => (
                <kbd key={cap}>{cap}</kbd>
              ))}
            </dd>
          </div>
        ))}
    </dl>
  );
}

function useCaps(device: Device): (move: Move) => string[] {
  const { keys, buttons } = useSettings();
  const keyLabel = useKeyLabel();
  return (move) => {
    if (isKeySet(device)) return ACTIONS_OF[move].map((action) => keyLabel(keys[device][action]));
    if (!isPad(device)) return [t(`play.controls.${device}.${move}`)].filter((cap) => cap !== '');
    if (move === 'slide') return [t('play.controls.leftStick')];
    const caps = ACTIONS_OF[move].map((action: ButtonAction) => buttonLabel(buttons[device][action]));
    return move === 'spin' ? [t('play.controls.rightStick'), ...caps] : caps;
  };
}
