import './standings.css';
import type { ComponentProps, ReactNode } from 'react';
import { originName } from '../../../../core/tournament/names.ts';
import type { GroupView, PhaseView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { StandingsTable } from './StandingsTable.tsx';

type Detail = Pick<ComponentProps<typeof StandingsTable>, 'detail'>;

/** A group's standings, or, until it is drawn, who will be in it. */
export function GroupTable({ phase, group, detail }: { phase: PhaseView; group: GroupView } & Detail): ReactNode {
  if (phase.status === 'waiting')
    return (
      <ul className="standings-berths muted">
        {group.berths.map(({ origin }) => (
          <li key={originName(t, origin)}>{originName(t, origin)}</li>
        ))}
      </ul>
    );
  const { rules, onward, groups } = phase;
  const cuts = onward.flatMap(({ by, last }) => (last && (by === 'places' || groups.length === 1) ? last : []));
  return (
    <div className={detail === 'numbers' ? 'standings-fit' : undefined}>
      <StandingsTable rows={group.standings} {...{ rules, onward, cuts, detail }} />
    </div>
  );
}

export function isRankedAcross({ groups, onward, status }: PhaseView): boolean {
  return status !== 'waiting' && groups.length > 1 && onward.some(({ by }) => by === 'ranks');
}

/** Everyone in the order across the groups, each with the place in their own. */
export function AcrossGroups({ phase: { groups, order, rules, onward } }: { phase: PhaseView }): ReactNode {
  const lines = new Map(
    groups.flatMap(({ name, standings }) =>
      standings.map((row) => [row.entrant.team.id, { row, place: `${row.rank}${name}` }]),
    ),
  );
  const rows = order.flatMap(({ entrant }, index) => {
    const line = entrant && lines.get(entrant.team.id);
    return line ? { ...line.row, rank: index + 1, tieBreak: null } : [];
  });
  return (
    <>
      <StandingsTable
        rows={rows}
        rules={rules}
        detail="numbers"
        cuts={onward.flatMap(({ by, last }) => (last && by === 'ranks' ? last : []))}
        note={({ entrant }) => <span className="badge">{lines.get(entrant.team.id)?.place}</span>}
      />
      <small className="muted">{t('desk.standings.acrossHint')}</small>
    </>
  );
}
