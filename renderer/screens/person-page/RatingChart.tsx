import type { ReactNode } from 'react';
import { FIRST_RATING, type RatingStep } from '../../../core/stats/elo.ts';
import { t } from '../../app/text.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Chart, pathThrough } from '../history/Chart.tsx';
import { dayText } from '../history/when.ts';

/** Up to this many games, each has its own dot. */
const MOST_DOTS = 60;
/** A line through more points than this is a smear, and slow to draw. */
const MOST_POINTS = 250;

/** Game by game and not by the calendar, where a whole evening would be one point. */
export function RatingChart({ steps }: { steps: readonly RatingStep[] }): ReactNode {
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last)
    return (
      <Panel title={t('stats.side.rating')}>
        <p className="muted">{t('stats.side.unrated')}</p>
      </Panel>
    );
  const ratings = [FIRST_RATING, ...steps.map(({ rating }) => rating)];
  const sorted = ratings.toSorted((a, b) => a - b);
  const [least = 0, most = 0] = [sorted[0], sorted.at(-1)];
  const peak = Math.round(most);
  const every = Math.ceil(ratings.length / MOST_POINTS);
  const line = ratings
    .map((y, x) => ({ x, y }))
    .filter(({ x, y }) => x % every === 0 || x === steps.length || y === least || y === most);
  return (
    <Panel
      title={t('stats.side.rating')}
      actions={<span className="muted">{t('stats.side.peak', { rating: peak })}</span>}
    >
      <Chart
        label={t('stats.side.ratingChart', { rating: Math.round(last.rating), peak })}
        length={steps.length}
        least={least}
        most={most}
        marks={[
          { x: 0, text: dayText(first.playedAt) },
          { x: steps.length, text: dayText(last.playedAt) },
        ]}
      >
        {(place) => (
          <>
            <path className="chart-line" d={pathThrough(line.map(place))} />
            {steps.length <= MOST_DOTS &&
              steps.map(({ rating, playedAt }, game) => {
                const { x, y } = place({ x: game + 1, y: rating });
                return (
                  <g key={x} className="chart-dot">
                    <title>{`${dayText(playedAt)}: ${Math.round(rating)}`}</title>
                    <circle cx={x} cy={y} r={4.5} />
                  </g>
                );
              })}
          </>
        )}
      </Chart>
    </Panel>
  );
}
