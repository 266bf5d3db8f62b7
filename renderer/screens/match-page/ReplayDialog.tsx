import type { ReactNode } from 'react';
import type { GoalRef } from '../../../core/stats/pages.ts';
import { matchKits } from '../../../core/teams/kit-choice.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { ReplayPlayer } from '../../rink/ReplayPlayer.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';

interface ReplayDialogProps<Goal> {
  reel: readonly Goal[];
  titleOf: (goal: Goal) => string;
  /** The place in `reel` of the goal to show; with null the dialog is closed. */
  shown: number | null;
  onShow: (place: number | null) => void;
}

export function ReplayDialog<Goal extends GoalRef>({
  reel,
  titleOf,
  shown,
  onShow,
}: ReplayDialogProps<Goal>): ReactNode {
  const goal = shown === null ? undefined : reel[shown];
  if (shown === null || !goal) return null;
  const step = (by: number): void => onShow((shown + by + reel.length) % reel.length);
  return (
    <Dialog title={titleOf(goal)} wide onClose={() => onShow(null)}>
      <div className="stack">
        <Replay matchId={goal.matchId} ordinal={goal.ordinal} />
        <div className="row dialog-buttons">
          {reel.length > 1 && (
            <>
              <Button icon="back" onClick={() => step(-1)}>
                {t('stats.match.previousGoal')}
              </Button>
              <Button icon="forward" onClick={() => step(1)}>
                {t('stats.match.nextGoal')}
              </Button>
            </>
          )}
          <Button look="quiet" data-autofocus onClick={() => onShow(null)}>
            {t('app.close')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

function Replay(goal: GoalRef): ReactNode {
  return (
    <Loaded query={useApi('goalReplay', goal, { keepPrevious: true })}>
      {({ match: { id, teams, tournament }, ordinal, clip, numbers }) => (
        <ReplayPlayer
          key={`${id} ${ordinal}`}
          clip={clip}
          dress={{
            kits: matchKits({ home: teams.home.kit, away: teams.away.kit }),
            numbers,
            emblem: tournament ?? 'Shaibu',
          }}
        />
      )}
    </Loaded>
  );
}

export function ReplayButton({ title, onClick }: { title: string; onClick: () => void }): ReactNode {
  return <Button size="small" icon="play" aria-label={t('stats.match.replayOf', { goal: title })} onClick={onClick} />;
}
