import type { CSSProperties, ReactNode } from 'react';
import { leadersOfRace, type SeasonView } from '../../../core/season/ranking.ts';
import { t } from '../../app/text.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Chart, pathThrough } from '../history/Chart.tsx';

const COLOURS = ['var(--gold)', 'var(--ice)', 'var(--red-text)', 'var(--green)', '#c9a2ff', 'var(--text)'];
const MOST_MARKS = 12;

const colourOf = (line: number): CSSProperties => ({ '--side': COLOURS[line] }) as CSSProperties;

/** The leaders' points after each evening, from nothing before the first. */
export function Race({ season }: { season: SeasonView }): ReactNode {
  const leaders = leadersOfRace(season);
  const { length } = season.evenings;
  const every = Math.ceil(length / MOST_MARKS);
  const marks = season.evenings.map((_, index) => ({ x: index + 1, text: String(index + 1) }));
  const title = t('hall.page.section.race');
  return (
    <Panel title={title}>
      <Chart
        label={title}
        length={length}
        least={0}
        most={leaders[0]?.points ?? 0}
        marks={marks.filter(({ x }) => x % every === 0)}
      >
        {(place) =>
          leaders
            .map(({ name, race }, line) => (
              <path
                key={name}
                className="chart-line"
                style={colourOf(line)}
                d={pathThrough([0, ...race].map((y, x) => place({ x, y })))}
              />
            ))
            .reverse()
        }
      </Chart>
      <ul className="row season-legend">
        {leaders.map(({ name }, line) => (
          <li key={name} style={colourOf(line)}>
            {name}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
