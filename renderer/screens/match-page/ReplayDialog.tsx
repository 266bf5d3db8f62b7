import type { ReactNode } from 'react';
import type { GoalRef, GoalReplay } from '../../../core/stats/pages.ts';
import { matchKits } from '../../../core/teams/kit-choice.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import type { RinkDress } from '../../rink/painter.ts';
import { ReplayPlayer } from '../../rink/ReplayPlayer.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { VideoButton } from './VideoButton.tsx';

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
  const wanted = { matchId: goal?.matchId ?? 0, ordinal: goal?.ordinal ?? 0 };
  const query = useApi('goalReplay', wanted, { keepPrevious: true, enabled: goal !== undefined });
  if (shown === null || !goal) return null;
  const replay = query.isPlaceholderData ? undefined : query.data;
  const step = (by: number): void => onShow((shown + by + reel.length) % reel.length);
  return (
    <Dialog title={titleOf(goal)} wide onClose={() => onShow(null)}>
      <div className="stack">
        <Loaded query={query}>
          {(loaded) => (
            <ReplayPlayer key={`${loaded.match.id} ${loaded.ordinal}`} clip={loaded.clip} dress={dressOf(loaded)} />
          )}
        </Loaded>
        <div className="row dialog-buttons">
          {replay && <VideoButton replay={replay} dress={dressOf(replay)} title={titleOf(goal)} />}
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

function dressOf({ match: { teams, tournament }, numbers }: GoalReplay): RinkDress {
  return { kits: matchKits({ home: teams.home.kit, away: teams.away.kit }), numbers, emblem: tournament ?? 'Shaibu' };
}

export function ReplayButton({ title, onClick }: { title: string; onClick: () => void }): ReactNode {
  return <Button size="small" icon="play" aria-label={t('stats.match.replayOf', { goal: title })} onClick={onClick} />;
}
