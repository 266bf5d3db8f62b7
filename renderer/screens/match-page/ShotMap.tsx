import './match-page.css';
import type { ReactNode } from 'react';
import type { Shot } from '../../../core/stats/credits.ts';
import { t } from '../../app/text.ts';
import { OnRink, RinkDiagram } from '../../art/RinkDiagram.tsx';
import { useUnfolded } from '../../ui/Unfolding.tsx';

const MARKS_A_STEP = 40;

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
  const marked = useUnfolded([...saves, ...goals], MARKS_A_STEP);
  const counts = `${t('stats.count.shots', { count: shots.length })}, ${t('stats.count.goals', { count: goals.length })}`;
  // With two teams on the map, the key's marks take neither's colour.
  const keySide = goalMark ? undefined : 'home';
  return (
    <>
      <RinkDiagram label={`${t('stats.match.shotMap')}: ${counts}`}>
        {marked.map((shot, index) => (
          <OnRink key={`${shot.seconds} ${shot.x} ${shot.y}`} x={shot.x} y={shot.y}>
            {shot.isGoal && goalMark ? (
              goalMark(shot, index - saves.length)
            ) : (
              <span className="shot-mark" data-team-side={shot.side} data-goal={shot.isGoal} />
            )}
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
