import './stars.css';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { playerName } from '../../../core/text/player-name.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { Button } from '../../ui/Button.tsx';
import { PlayerLink } from '../../ui/tables/links.tsx';
import { numberText } from '../../ui/tables/numbers.ts';
import { ScoreLink } from '../history/match-columns.tsx';
import { clockText } from '../match/board.ts';
import { ReplayDialog } from '../match-page/ReplayDialog.tsx';

export function BestGoal({ tournamentId }: { tournamentId: number }): ReactNode {
  const [shown, show] = useState<number | null>(null);
  const best = useApi('goalOfTournament', tournamentId).data;
  if (!best) return null;
  const { goal, scorer, match } = best;
  const team = match.teams[goal.side];
  const merits = [
    clockText(goal.seconds),
    goal.oneTimer && t('stats.match.oneTimer'),
    best.isWinner && t('stats.match.winner'),
    best.isInOvertime && t('stats.match.overtime'),
    t('stats.bestGoal.chance', { chance: numberText(goal.chance, 'percent') }),
  ];
  return (
    <div className="stars-card" style={{ '--kit': team.kit.base } as CSSProperties}>
      <Portrait
        player={{ ...scorer, id: scorer.playerId }}
        kit={team.kit}
        goalie={scorer.role === 'goalie'}
        size={4.8}
      />
      <div className="stars-card-words">
        <span className="caption">{t('stats.bestGoal.title')}</span>
        <PlayerLink player={scorer} team={team} />
        <small className="muted">{merits.filter(Boolean).join(' · ')}</small>
      </div>
      <div className="row">
        <ScoreLink match={match} from={goal.side} />
        <Button icon="play" onClick={() => show(0)}>
          {t('stats.bestGoal.watch')}
        </Button>
      </div>
      <ReplayDialog
        reel={[best]}
        titleOf={() => `${t('stats.bestGoal.title')}: ${playerName(t, scorer.name)}`}
        shown={shown}
        onShow={show}
      />
    </div>
  );
}
