import type { ReactNode } from 'react';
import { tablesOf } from '../../../../core/hall/turns.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { FinishTime } from '../../hall/FinishTime.tsx';
import { TablesField } from '../../hall/TablesField.tsx';
import { useCurrentTurn } from '../../hall/use-current-turn.ts';
import { TurnGrid } from '../turn/TurnGrid.tsx';

/** The turn on the tables, how many tables there are, and when the evening ends. */
export function HallOverview({ view }: { view: TournamentView }): ReactNode {
  const turn = useCurrentTurn(view);
  if (view.finished) return null;
  return (
    <>
      {turn && <TurnGrid view={view} current={turn} />}
      <div className="panel turn-bar">
        <TablesField view={view} />
        <FinishTime phases={view.phases} tables={tablesOf(view)} />
      </div>
    </>
  );
}
