import type { ReactNode } from 'react';
import { needSentence } from '../../../../core/tournament/need-sentence.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { EntrantName } from '../entrants/EntrantName.tsx';

/** Nothing, until the group's last two rounds. */
export function Needs({ view }: { view: TournamentView }): ReactNode {
  if (view.standings.every(({ need }) => need === null)) return null;
  return (
    <Panel title={t(view.qualifiers > 0 ? 'desk.standings.needsForPlayoff' : 'desk.standings.needsForTitle')}>
      <dl className="desk-sentences">
        {view.standings.map(
          ({ entrant, need }) =>
            need && (
              <div key={entrant.team.id}>
                <dt>
                  <EntrantName entrant={entrant} />
                </dt>
                <dd>{needSentence(t, view.rules, need)}</dd>
              </div>
            ),
        )}
      </dl>
    </Panel>
  );
}
