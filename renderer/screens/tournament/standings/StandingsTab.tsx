import { type ReactNode, useState } from 'react';
import { phaseName } from '../../../../core/tournament/names.ts';
import { outcomesOf } from '../../../../core/tournament/rules.ts';
import type { PhaseView, TournamentView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { Choice } from '../../../ui/Field.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { ExportButton } from '../../export/ExportButton.tsx';
import { NextSteps } from '../overview/NextSteps.tsx';
import { PhaseChoice } from '../PhaseChoice.tsx';
import { groupTitle } from '../phases.ts';
import { CrossTable } from './CrossTable.tsx';
import { AcrossGroups, GroupTable, isRankedAcross } from './GroupTable.tsx';
import { Needs } from './Needs.tsx';
import { OrderTie } from './OrderTie.tsx';
import { Ties } from './Ties.tsx';

/** Past this the cross table is too wide to read. */
const MOST_CROSSED = 32;

export function StandingsTab({ view, phases }: { view: TournamentView; phases: PhaseView[] }): ReactNode {
  return (
    <>
      <NextSteps view={view} />
      <PhaseChoice view={view} phases={phases}>
        {(phase) => <Tables key={phase.id} tournamentId={view.id} phase={phase} />}
      </PhaseChoice>
    </>
  );
}

function Tables({ tournamentId, phase }: { tournamentId: number; phase: PhaseView }): ReactNode {
  const [chosen, setChosen] = useState(0);
  const { groups } = phase;
  const group = groups[chosen] ?? groups[0];
  const isOne = groups.length === 1;
  const exporter = <ExportButton table={{ what: 'standings', tournamentId }} />;
  return (
    <>
      <div className="standings-groups">
        {groups.map((each, index) => (
          <Panel
            key={each.name}
            title={isOne ? t('desk.tab.standings') : groupTitle(phase, each)}
            actions={index === 0 && isOne && exporter}
          >
            <GroupTable phase={phase} group={each} detail={isOne ? 'full' : 'numbers'} />
          </Panel>
        ))}
      </div>
      <div className="desk-note">
        <small className="muted">{rulesOf(phase)}</small>
        {!isOne && exporter}
      </div>
      {isRankedAcross(phase) && (
        <Panel title={t('desk.standings.across')}>
          <AcrossGroups phase={phase} />
        </Panel>
      )}
      {group && phase.status !== 'waiting' && (
        <>
          {!isOne && (
            <Choice
              label={t('desk.standings.closerLook')}
              options={groups.map(({ name }, value) => ({ value, label: name ?? '' }))}
              value={chosen}
              onChange={setChosen}
            />
          )}
          <Needs phase={phase} group={group} />
          <div className="columns desk-ties">
            <Ties rows={group.standings} actions={(rows) => <OrderTie {...{ tournamentId, phase, rows }} />} />
          </div>
          {!phase.swiss && group.standings.length <= MOST_CROSSED && <CrossTable group={group} />}
        </>
      )}
    </>
  );
}

function rulesOf({ rules, swiss, plan: { carry, from } }: PhaseView): string {
  const points = outcomesOf(rules).map((outcome) => `${t(`desk.outcome.${outcome}.long`)} ${rules.points[outcome]}`);
  const first = swiss && !rules.tieBreaks.includes('buchholz') ? (['buchholz'] as const) : [];
  const steps = [...new Set([...first, ...rules.tieBreaks, 'order', 'seeding'] as const)].map((step) =>
    t(`desk.step.${step}`),
  );
  return [
    t('desk.standings.rules', { points: points.join(' · '), steps: steps.join(' → ') }),
    swiss ? t('desk.standings.swissTies') : '',
    carry && from?.phase ? t('desk.standings.carried', { phase: phaseName(t, from.phase) }) : '',
  ].join(' ');
}
