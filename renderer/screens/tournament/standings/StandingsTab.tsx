import type { ReactNode } from 'react';
import { outcomesOf, type Rules } from '../../../../core/tournament/rules.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { ExportButton } from '../../export/ExportButton.tsx';
import { CrossTable } from './CrossTable.tsx';
import { Needs } from './Needs.tsx';
import { StandingsTable } from './StandingsTable.tsx';
import { Ties } from './Ties.tsx';

export function StandingsTab({ view }: { view: TournamentView }): ReactNode {
  return (
    <>
      <Panel
        title={t('desk.tab.standings')}
        actions={<ExportButton table={{ what: 'standings', tournamentId: view.id }} />}
      >
        <StandingsTable view={view} />
        <small className="muted">{rulesOf(view.rules)}</small>
      </Panel>
      <Needs view={view} />
      <div className="columns desk-ties">
        <Ties view={view} />
      </div>
      <CrossTable view={view} />
    </>
  );
}

function rulesOf(rules: Rules): string {
  const points = outcomesOf(rules).map((outcome) => `${t(`desk.outcome.${outcome}.long`)} ${rules.points[outcome]}`);
  const steps = [...rules.tieBreaks, 'seeding' as const].map((step) => t(`desk.step.${step}`));
  return t('desk.standings.rules', { points: points.join(' · '), steps: steps.join(' → ') });
}
