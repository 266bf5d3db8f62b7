import './plan.css';
import type { ReactNode } from 'react';
import { phaseName } from '../../../../core/tournament/names.ts';
import type { PhaseOutline } from '../../../../core/tournament/plan/outline.ts';
import { isList, type PhasePlan } from '../../../../core/tournament/plan/plan.ts';
import { t } from '../../../app/text.ts';
import { gamesText, type Trial } from './outline.ts';

interface DiagramProps {
  trial: Trial;
  /** Stands in a phase's box, under its shape. */
  note?: (name: string) => ReactNode;
  /** The name of the phase that is picked out. */
  chosen?: string;
}

/** Who goes where. Each phase is fed by one other, so a plan is a tree. */
export function PlanDiagram({ trial: { outline, problem }, note, chosen }: DiagramProps): ReactNode {
  if (!outline)
    return (
      <p className="problem" role="status">
        {problem}
      </p>
    );
  const fedBy = (source?: PhaseOutline): ReactNode => {
    const phases = outline.phases.filter(({ plan }) => plan.from?.phase === source?.name);
    return (
      phases.length > 0 && (
        <ul>
          {phases.map((phase) => (
            <li key={phase.id}>
              {phase.plan.from && <small className="plan-way">{wayInto(phase.plan, source)}</small>}
              <div className="plan-phase" data-kind={phase.kind} data-chosen={phase.name === chosen}>
                <strong className="headline">{phaseName(t, phase.name)}</strong>
                <span>{shapeOf(phase)}</span>
                <small className="muted">{detailsOf(phase).join(' · ')}</small>
                {note?.(phase.name)}
              </div>
              {fedBy(phase)}
            </li>
          ))}
        </ul>
      )
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <figure className="plan-diagram" aria-label={t('desk.plan.diagram')} tabIndex={0}>
      {fedBy()}
    </figure>
  );
}

function wayInto({ from }: PhasePlan, source?: PhaseOutline): string {
  const [first, last] = from?.ranks ?? from?.places ?? [1, null];
  if (first === 1 && last === null) return t('desk.plan.way.all');
  const range = last === null ? t('desk.plan.way.onward', { first }) : [...new Set([first, last])].join('–');
  if (!source) return t('desk.plan.way.seeds', { range });
  if (source.groups.length <= 1) return t('desk.plan.way.places', { range });
  return t(from?.ranks ? 'desk.plan.way.ranks' : 'desk.plan.way.eachGroup', { range });
}

function shapeOf({ kind, groups, berths }: PhaseOutline): string {
  if (groups.length <= 1) return t(`desk.plan.shape.${kind}`, { size: berths.length });
  const sizes = groups.map((group) => group.berths.length);
  const size = [...new Set([Math.min(...sizes), Math.max(...sizes)])].join('–');
  return t('desk.plan.shape.several', { count: groups.length, size });
}

function detailsOf({ kind, plan, swiss, bracket, toCome }: PhaseOutline): string[] {
  if (isList(plan)) return [t('desk.plan.listed')];
  const lengths = [...new Set(bracket.filter(({ stage }) => stage !== 'bronze').map(({ bestOf }) => bestOf))];
  return [
    kind === 'groups' && (plan.rounds ?? 1) > 1 && t('desk.format.meetings', { count: plan.rounds ?? 1 }),
    swiss && t('desk.plan.rounds', { count: swiss.total }),
    plan.carry && t('desk.plan.carried'),
    lengths.some((length) => length > 1) && t('desk.plan.bestOf', { games: lengths.join('/') }),
    plan.reseed && t('desk.plan.reseeded'),
    gamesText(toCome),
  ].filter((detail) => typeof detail === 'string');
}
