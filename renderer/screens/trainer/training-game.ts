import type { Action } from '../../../core/bindings.ts';
import { combinationOf } from '../../../core/combinations/book.ts';
import { startOf, strokesOf } from '../../../core/combinations/layout.ts';
import type { Controls } from '../../../core/match/controls.ts';
import type { Point } from '../../../core/match/geometry.ts';
import type { Progress, Session } from '../../../core/trainer/session.ts';
import { createSignal, type Signal } from '../../app/signal.ts';
import type { RinkPainter } from '../../rink/painter.ts';
import { sound } from '../../sound/sound.ts';
import { marksOf } from '../match/marks.ts';
import { present } from '../match/present.ts';
import type { Game } from '../match/Rink.tsx';
import { PRACTICE_DRESS } from '../practice/dress.ts';

export interface TrainingGame extends Game {
  progress: Signal<Progress>;
  /** The keys that the ghost holds, with spaces between. */
  ghostKeys: Signal<string>;
}

export function trainingGame(session: Session): TrainingGame {
  const progress = createSignal(session.progress);
  const ghostKeys = createSignal('');
  let path = pathOf(session);
  return {
    progress,
    ghostKeys,
    view: session.table.view,
    dress: () => PRACTICE_DRESS,
    step(controls, painter) {
      present(session.step(controls.home), session.table.view, ['home'], painter);
      if (session.progress === progress.get()) return;
      if (session.progress.points > progress.get().points) sound.menu('select');
      path = pathOf(session);
      progress.set(session.progress);
    },
    paint(painter) {
      const { attempt, held, table } = session;
      painter.paint(table.view, { home: marksOf(table, 'home', held), target: attempt.target, path });
      const keys = attempt.ghost ? keysHeld(held, painter).join(' ') : '';
      if (keys !== ghostKeys.get()) ghostKeys.set(keys);
    },
  };
}

/** A defence has to be read, so nothing is drawn against one. */
function pathOf({ attempt: { combination, opponent } }: Session): Point[] | undefined {
  if (!combination || opponent) return undefined;
  const entry = combinationOf(combination);
  return [startOf(entry.legs[0]), ...strokesOf(entry).flat()];
}

const ON_SCREEN = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] } as const;

function keysHeld({ moveX, moveY, pass, shoot }: Controls, painter: RinkPainter): Action[] {
  const directions = (['up', 'left', 'down', 'right'] as const).filter((action) => {
    const [right, down] = ON_SCREEN[action];
    const { x, y } = painter.tableDirection(right, down);
    return x * moveX + y * moveY > 1 / 2;
  });
  return [...directions, ...(pass ? (['pass'] as const) : []), ...(shoot ? (['shoot'] as const) : [])];
}
