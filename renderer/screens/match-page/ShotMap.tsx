import './match-page.css';
import type { ReactNode } from 'react';
import { SIDES, type Side } from '../../../core/match/sides.ts';
import type { Shot } from '../../../core/stats/credits.ts';
import { t } from '../../app/text.ts';
import { circle } from '../../art/paths.ts';
import { OnRink, RinkDiagram } from '../../art/RinkDiagram.tsx';

/** In the table's units. */
const SAVE_RADIUS = 12;
const GOAL_RADIUS = 17;

interface ShotMapProps {
  shots: readonly Shot[];
  /** A goal's mark, in place of a plain disc. `ordinal` counts the goals among `shots`. */
  goalMark?: (goal: Shot, ordinal: number) => ReactNode;
  /** Comes first in the key under the rink. */
  children?: ReactNode;
}

/** Where each shot was struck: a ring for a save, a disc for a goal. */
export function ShotMap({ shots, goalMark, children }: ShotMapProps): ReactNode {
  const saves = shots.filter(({ isGoal }) => !isGoal);
  const goals = shots.filter(({ isGoal }) => isGoal);
  const ringsOf = (side: Side): string[] =>
    saves.filter((save) => save.side === side).map(({ x, y }) => circle(x, -y, SAVE_RADIUS));
  const drawing = (
    <>
      {SIDES.map((side) => (
        <path key={side} className="shot-saves" data-team-side={side} d={ringsOf(side).join('')} />
      ))}
      {!goalMark &&
        goals.map(({ x, y }, ordinal) => <circle key={ordinal} className="shot-goal" cx={x} cy={-y} r={GOAL_RADIUS} />)}
    </>
  );
  const counts = `${t('stats.count.shots', { count: shots.length })}, ${t('stats.count.goals', { count: goals.length })}`;
  // With two teams on the map, the key's marks take neither's colour.
  const keySide = goalMark ? undefined : 'home';
  return (
    <>
      <RinkDiagram label={`${t('stats.match.shotMap')}: ${counts}`} drawing={drawing}>
        {goalMark &&
          goals.map((goal, ordinal) => (
            <OnRink key={ordinal} x={goal.x} y={goal.y}>
              {goalMark(goal, ordinal)}
            </OnRink>
          ))}
      </RinkDiagram>
      <div className="row shot-key muted">
        {children}
        <span>
          <span className="shot-mark" data-team-side={keySide} data-goal="true" /> {t('stats.match.goal')}
        </span>
        <span>
          <span className="shot-mark" data-team-side={keySide} data-goal="false" /> {t('stats.match.save')}
        </span>
      </div>
    </>
  );
}
