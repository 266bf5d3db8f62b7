import type { ReactNode } from 'react';
import { phaseName } from '../../../../core/tournament/names.ts';
import { needSentence } from '../../../../core/tournament/outlook/need-sentence.ts';
import type { GroupView, PhaseView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { EntrantName } from '../entrants/EntrantName.tsx';

/** Nothing, until the group's last two rounds. */
export function Needs({ phase, group }: { phase: PhaseView; group: GroupView }): ReactNode {
  if (group.standings.every(({ need }) => need === null)) return null;
  const [next] = phase.onward;
  return (
    <Panel
      title={
        next ? t('desk.standings.needsFor', { phase: phaseName(t, next.name) }) : t('desk.standings.needsForTitle')
      }
    >
      <dl className="desk-sentences">
        {group.standings.map(
          ({ entrant, need }) =>
            need && (
              <div key={entrant.team.id}>
                <dt>
                  <EntrantName entrant={entrant} />
                </dt>
                <dd>{needSentence(t, phase.rules, need)}</dd>
              </div>
            ),
        )}
      </dl>
    </Panel>
  );
}
