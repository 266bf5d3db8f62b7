import type { ReactNode } from 'react';
import type { PlayedMatch } from '../../../core/api/play.ts';
import { scoreOf } from '../../../core/match/record.ts';
import { boxScore, threeStars } from '../../../core/stats/box-score.ts';
import type { Line } from '../../../core/stats/line.ts';
import { squadsAfter } from '../../../core/teams/substitutions.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { nameOf, t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { StarMarks } from '../stars/StarMarks.tsx';
import { clockText, kitsOf, shownGoal } from './board.ts';
import { assistsOf, scorerOf } from './wording.ts';

export function GoalList({ sheet, record }: PlayedMatch): ReactNode {
  const goals = record.plays.flatMap((play, index) => {
    if (play.kind !== 'goal') return [];
    const plays = record.plays.slice(0, index + 1);
    return { ...shownGoal(play, squadsAfter(sheet, plays)[play.side]), score: scoreOf({ ...record, plays }) };
  });
  return (
    <Panel title={t('play.match.result.goals')}>
      {goals.length === 0 ? (
        <p className="muted">{t('play.match.result.noGoals')}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <ol className="result-list" tabIndex={0} aria-label={t('play.match.result.goals')}>
          {goals.map((goal) => (
            <li key={goal.score.home + goal.score.away}>
              <span className="muted">{clockText(goal.seconds)}</span>
              <TeamBadge team={sheet[goal.side].team} size={1.6} label={nameOf(sheet[goal.side].team)} />
              <div>
                <p className="truncated">{scorerOf(goal, sheet)}</p>
                <p className="muted truncated">
                  {goal.combination && `${t(`combinations.name.${goal.combination}`)} · `}
                  {assistsOf(goal)}
                </p>
              </div>
              <span className="headline">
                {goal.score.home} : {goal.score.away}
              </span>
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}

export function StarList({ sheet, record }: PlayedMatch): ReactNode {
  const kits = kitsOf(sheet);
  return (
    <Panel title={t('play.match.result.stars')}>
      <ol className="result-list">
        {threeStars(boxScore(sheet, record)).map((star, place) => (
          <li key={`${star.playerId} ${star.role}`}>
            <Portrait
              player={{ ...star, id: star.playerId }}
              kit={kits[star.side]}
              goalie={star.role === 'goalie'}
              size={3.4}
            />
            <div>
              <p className="truncated">{playerName(t, star.name)}</p>
              <p className="muted truncated">{[nameOf(sheet[star.side].team), ...deedsOf(star)].join(' · ')}</p>
            </div>
            <span className="result-stars" aria-hidden>
              <StarMarks place={place} />
            </span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function deedsOf({ goals, firstAssists, secondAssists, saves }: Line): string[] {
  const counts = [
    ['starGoals', goals],
    ['starAssists', (firstAssists ?? 0) + (secondAssists ?? 0)],
    ['starSaves', saves],
  ] as const;
  return counts.flatMap(([deed, count]) => (count ? t(`play.match.result.${deed}`, { count }) : []));
}
