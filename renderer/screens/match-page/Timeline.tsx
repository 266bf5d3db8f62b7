import type { ReactNode } from 'react';
import { SIDES } from '../../../core/match/sides.ts';
import type { MatchPage } from '../../../core/stats/pages.ts';
import { t } from '../../app/text.ts';
import { Chart, pathThrough } from '../history/Chart.tsx';
import { clockText } from '../match/board.ts';

const MOST_MARKS = 8;

/** Each side's shots as a staircase, with its goals on it, numbered as in the scoring summary. */
export function Timeline({
  onIce: { shots, seconds, minutes },
}: {
  onIce: NonNullable<MatchPage['onIce']>;
}): ReactNode {
  const goals = shots.filter(({ isGoal }) => isGoal);
  const bySides = SIDES.map((side) => ({ side, own: shots.filter((shot) => shot.side === side) }));
  const gap = minutes <= 2 && seconds <= 180 ? 30 : 60 * Math.ceil(seconds / 60 / MOST_MARKS);
  const marks = Array.from({ length: Math.floor(seconds / gap) + 1 }, (_, mark) => ({
    x: mark * gap,
    text: clockText(mark * gap),
  }));
  const most = Math.max(...bySides.map(({ own }) => own.length));
  return (
    <Chart label={t('stats.match.timeline')} length={seconds} least={0} most={most} marks={marks}>
      {(place) => (
        <>
          {seconds > minutes * 60 && (
            <path
              className="chart-shade"
              d={`${pathThrough([place({ x: minutes * 60, y: 0 }), place({ x: seconds, y: 0 })])}V0H${place({ x: minutes * 60, y: 0 }).x}z`}
            >
              <title>{t('stats.match.overtime')}</title>
            </path>
          )}
          {bySides.map(({ side, own }) => {
            const steps = own.flatMap((shot, before) => [before, before + 1].map((y) => ({ x: shot.seconds, y })));
            const corners = [{ x: 0, y: 0 }, ...steps, { x: seconds, y: own.length }];
            return <path key={side} className="chart-line" data-team-side={side} d={pathThrough(corners.map(place))} />;
          })}
          {bySides.flatMap(({ side, own }) =>
            own.map((shot, before) => {
              const { x, y } = place({ x: shot.seconds, y: before + 1 });
              return (
                shot.isGoal && (
                  <g
                    key={`${side} ${shot.seconds}`}
                    className="chart-dot"
                    data-team-side={side}
                    transform={`translate(${x} ${y})`}
                  >
                    <circle r={10} />
                    <text y={4}>{goals.indexOf(shot) + 1}</text>
                  </g>
                )
              );
            }),
          )}
        </>
      )}
    </Chart>
  );
}
