import './match-page.css';
import { type ReactNode, useState } from 'react';
import { SIDES } from '../../../core/match/sides.ts';
import type { ScreenParams } from '../../../core/route.ts';
import { threeStars } from '../../../core/stats/box-score.ts';
import type { MatchRow } from '../../../core/stats/match-row.ts';
import type { MatchPage } from '../../../core/stats/pages.ts';
import { goalieGame, skaterGame } from '../../../core/stats/player-rows.ts';
import { useApi } from '../../app/api.ts';
import { nameOf, t } from '../../app/text.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Unfolding } from '../../ui/Unfolding.tsx';
import { TournamentLink } from '../history/match-columns.tsx';
import { dayText } from '../history/when.ts';
import { StarCard } from '../stars/StarCard.tsx';
import { StarMarks } from '../stars/StarMarks.tsx';
import { BoxScore } from './BoxScore.tsx';
import { ReplayDialog } from './ReplayDialog.tsx';
import { Scoreline } from './Scoreline.tsx';
import { reelOf, ScoringSummary } from './ScoringSummary.tsx';
import { ShotMap } from './ShotMap.tsx';
import { Timeline } from './Timeline.tsx';

export default function MatchPageScreen({ matchId }: ScreenParams['matchPage']): ReactNode {
  const query = useApi('matchPage', matchId);
  const match = query.data?.match;
  return (
    <Screen
      title={match ? `${nameOf(match.teams.home)} – ${nameOf(match.teams.away)}` : t('stats.match.title')}
      subtitle={match && <Occasion match={match} />}
    >
      <Loaded query={query}>{(page) => <Report page={page} />}</Loaded>
    </Screen>
  );
}

function Occasion({ match }: { match: MatchRow }): ReactNode {
  return (
    <span className="row">
      <TournamentLink {...match} />
      {match.stage && <span>· {t(`app.stage.${match.stage}`)}</span>}
      <span>· {dayText(match.playedAt)}</span>
      {match.source !== 'played' && <span className="badge">{t(`stats.source.${match.source}`)}</span>}
    </span>
  );
}

function Report({ page }: { page: MatchPage }): ReactNode {
  const { match, lines, goals, onIce } = page;
  const [replayed, setReplayed] = useState<number | null>(null);
  const reel = reelOf(page);
  const teams = SIDES.map((side) => (
    <span key={side} className="shot-team truncated" data-team-side={side}>
      {nameOf(match.teams[side])}
    </span>
  ));
  return (
    <Unfolding>
      {match.status !== 'counted' && (
        <p className="problem">
          {t(`stats.status.${match.status}`)}. {t('stats.match.notCounted')}
        </p>
      )}
      <Scoreline page={page} />
      {!onIce && goals.length === 0 ? (
        <Empty
          icon="edit"
          title={t('stats.match.typed')}
          text={t(match.source === 'forfeit' ? 'stats.match.forfeitText' : 'stats.match.typedText')}
        />
      ) : (
        <div className="match-story">
          <Unfolding>
            <ScoringSummary page={page} onReplay={setReplayed} />
            <ol className="stars-awards" aria-label={t('stats.match.threeStars')}>
              <Unfolding>
                {threeStars(lines).map((line, place) => (
                  <StarCard
                    key={`${line.side} ${line.role} ${line.playerId}`}
                    title={
                      <>
                        <StarMarks place={place} />{' '}
                        {t(`stats.match.star.${(['first', 'second', 'third'] as const)[place] ?? 'third'}`)}
                      </>
                    }
                    star={(line.role === 'goalie' ? goalieGame : skaterGame)(line, match.teams[line.side])}
                  />
                ))}
              </Unfolding>
            </ol>
          </Unfolding>
        </div>
      )}
      {onIce && (
        <div className="columns history-level">
          <Unfolding>
            <Panel title={t('stats.match.shotMap')}>
              <ShotMap
                shots={onIce.shots}
                goalMark={({ side }, ordinal) => (
                  <button
                    type="button"
                    className="shot-number"
                    data-team-side={side}
                    title={t('stats.match.replayOf', { goal: reel[ordinal]?.title })}
                    onClick={() => setReplayed(ordinal)}
                  >
                    {ordinal + 1}
                  </button>
                )}
              >
                {teams}
              </ShotMap>
            </Panel>
            <Panel title={t('stats.match.timeline')}>
              <Timeline onIce={onIce} />
              <div className="row shot-key muted">{teams}</div>
            </Panel>
          </Unfolding>
        </div>
      )}
      {SIDES.map((side) => (
        <BoxScore key={side} page={page} side={side} />
      ))}
      <ReplayDialog reel={reel} titleOf={({ title }) => title} shown={replayed} onShow={setReplayed} />
    </Unfolding>
  );
}
