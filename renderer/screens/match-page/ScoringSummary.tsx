import './match-page.css';
import type { ReactNode } from 'react';
import { countsOf } from '../../../core/combinations/counts.ts';
import { bySide, SIDES } from '../../../core/match/sides.ts';
import { winningGoal } from '../../../core/stats/credits.ts';
import { kmh } from '../../../core/stats/measures.ts';
import type { GoalRef, MatchPage } from '../../../core/stats/pages.ts';
import { goalsOnIce } from '../../../core/stats/typed-goals.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { nameOf, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { PlayerLink } from '../../ui/tables/links.tsx';
import { numberText } from '../../ui/tables/numbers.ts';
import { useUnfolded } from '../../ui/Unfolding.tsx';
import { clockText } from '../match/board.ts';
import { ReplayButton } from './ReplayDialog.tsx';

const GOALS_A_STEP = 4;

/** The goals that can be replayed: all of a match from the ice, and none of a typed result. */
export function reelOf({ match, lines, onIce }: MatchPage): (GoalRef & { title: string })[] {
  return (onIce?.shots ?? [])
    .filter(({ isGoal }) => isGoal)
    .map(({ seconds, side, shooterId }, ordinal) => {
      const scorer = lines.find(({ playerId }) => playerId === shooterId);
      const name = scorer ? playerName(t, scorer.name) : nameOf(match.teams[side]);
      return { matchId: match.id, ordinal, title: `${name}, ${clockText(seconds)}` };
    });
}

export function ScoringSummary({
  page,
  onReplay,
}: {
  page: MatchPage;
  onReplay: (ordinal: number) => void;
}): ReactNode {
  const { match, lines, goals, onIce } = page;
  const shots = onIce?.shots.filter(({ isGoal }) => isGoal) ?? [];
  const reel = reelOf(page);
  const named = countsOf(shots);
  const scored = goalsOnIce(match.score, match.decided);
  const unlisted = scored.home + scored.away - goals.length;
  const winner = winningGoal(goals, scored);
  const isWinnerKnown = winner && goals.filter(({ side }) => side === winner.side).length === scored[winner.side];
  const link = (playerId: number | null): ReactNode => {
    const line = lines.find((candidate) => candidate.playerId === playerId);
    return line && <PlayerLink key={playerId} player={line} />;
  };
  const rows = useUnfolded(goals, GOALS_A_STEP).map((goal, ordinal) => ({
    goal,
    ordinal,
    shot: shots[ordinal],
    score: bySide((side) => goals.slice(0, ordinal + 1).filter((earlier) => earlier.side === side).length),
  }));
  return (
    <Panel title={t('stats.match.scoring')}>
      {goals.length + unlisted === 0 && <p className="muted">{t('stats.match.noGoals')}</p>}
      <ol className="scoring">
        {rows.map(({ goal, ordinal, shot, score }) => (
          <li key={ordinal} data-team-side={goal.side}>
            {shot && (
              <>
                <span className="shot-number">{ordinal + 1}</span>
                <span className="muted scoring-time">{clockText(shot.seconds)}</span>
                <span className="headline scoring-score">{SIDES.map((side) => score[side]).join('–')}</span>
              </>
            )}
            <TeamBadge team={match.teams[goal.side]} size={1.6} label={nameOf(match.teams[goal.side])} />
            <div className="scoring-names">
              {link(goal.scorerId) ?? <b>{t(shot ? 'stats.match.teamGoal' : 'stats.match.unknownScorer')}</b>}
              <small className="row muted">
                {goal.assistIds.length > 0 ? goal.assistIds.map(link) : shot?.shooterId && t('stats.match.unassisted')}
              </small>
            </div>
            <div className="row scoring-notes">
              {goal === winner && isWinnerKnown && (
                <span className="badge" data-tone="gold">
                  {t('stats.match.winner')}
                </span>
              )}
              {shot?.ownGoal && <span className="badge">{t('stats.match.ownGoal')}</span>}
              {shot?.combination && (
                <span className="badge" data-tone="ice">
                  {t(`combinations.name.${shot.combination}`)}
                </span>
              )}
              {shot?.oneTimer && !shot.combination && <span className="badge">{t('stats.match.oneTimer')}</span>}
              {shot?.shooterId && (
                <small className="muted">{t('stats.speed', { speed: numberText(kmh(shot.speed), 'tenths') })}</small>
              )}
            </div>
            {shot && <ReplayButton title={reel[ordinal]?.title ?? ''} onClick={() => onReplay(ordinal)} />}
          </li>
        ))}
      </ol>
      {named.length > 0 && (
        <p className="muted">
          {t('combinations.goals')}:{' '}
          {named.map(({ combination, goals }) => `${t(`combinations.name.${combination}`)} ${goals}`).join(', ')}
        </p>
      )}
      {unlisted > 0 && <p className="muted">{t('stats.match.unlisted', { goals: unlisted })}</p>}
    </Panel>
  );
}
