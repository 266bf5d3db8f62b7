import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import type { Subject } from '../../art/sitters.ts';
import { Panel } from '../../ui/Panel.tsx';
import { shownTable } from '../../ui/tables/columns.tsx';
import { numberText } from '../../ui/tables/numbers.ts';
import { ExportButton } from '../export/ExportButton.tsx';
import './compare.css';
import type { Measure, Pair } from './measures.ts';

export interface Compared {
  name: string;
  subject: Subject;
  link: ReactNode;
}

export function SideBySide({ pair, measures }: { pair: Pair<Compared>; measures: Measure[] }): ReactNode {
  const title = pair.map(({ name }) => name).join(' – ');
  const table = shownTable<Measure>(
    title,
    [
      { field: 'statistic', title: t('stats.compare.statistic'), value: ({ label }) => label },
      { field: 'first', title: pair[0].name, value: ({ values }) => values[0] },
      { field: 'second', title: pair[1].name, value: ({ values }) => values[1] },
    ],
    measures,
  );
  return (
    <Panel title={title} actions={<ExportButton table={table} />}>
      <table className="compare">
        <thead>
          <tr>
            <Head {...pair[0]} />
            <th scope="col">
              <span className="visually-hidden">{t('stats.compare.statistic')}</span>
            </th>
            <Head {...pair[1]} />
          </tr>
        </thead>
        <tbody>
          {measures.map((measure) => (
            <tr key={measure.label}>
              <Bar measure={measure} of={0} />
              <th scope="row">{measure.label}</th>
              <Bar measure={measure} of={1} />
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function Head({ subject, link }: Compared): ReactNode {
  return (
    <th scope="col">
      <div>
        <Portrait {...subject} size={6} />
        {link}
      </div>
    </th>
  );
}

function Bar({ measure: { values, shown, fewerIsBetter }, of }: { measure: Measure; of: 0 | 1 }): ReactNode {
  const [own, other] = [values[of], values[1 - of] ?? null];
  const [text, otherText] = [numberText(own, shown), numberText(other, shown)];
  const isBetter = own !== null && other !== null && text !== otherText && (fewerIsBetter ? own < other : own > other);
  const share = own && own > 0 ? own / Math.max(own, other ?? 0) : 0;
  return (
    <td data-better={isBetter}>
      <div style={{ '--share': share } as CSSProperties}>
        <span className="headline">{text}</span>
      </div>
    </td>
  );
}
