import type { ReactNode } from 'react';
import type { CareerView } from '../../../core/career/career.ts';
import {
  clubsFixtures,
  clubsPlace,
  clubsSide,
  nextMatch,
  openGames,
  type Season,
} from '../../../core/career/season.ts';
import { opponentOf } from '../../../core/match/sides.ts';
import { outcomeFor } from '../../../core/tournament/result.ts';
import { useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { UnlockCelebration } from '../locker-room/UnlockCelebration.tsx';
import { DivisionTable } from './DivisionTable.tsx';
import { NextMatch } from './NextMatch.tsx';

export function ClubTab({ career }: { career: CareerView }): ReactNode {
  const { season, rivals } = career;
  const { division, table } = clubsPlace(season);
  const fixture = nextMatch(season);
  return (
    <>
      <div className="career-home">
        {fixture && rivals ? (
          <NextMatch career={career} fixture={fixture} rivals={rivals} />
        ) : (
          <div className="panel" role="status">
            <Empty
              icon="fastForward"
              title={t('career.end.waiting')}
              text={t('career.end.waitingText', { count: openGames(season).length })}
            />
          </div>
        )}
        <div className="stack">
          <DivisionTable division={division} table={table} compact />
          <NextKit />
        </div>
      </div>
      <ClubsGames season={season} />
      {fixture && <UnlockCelebration />}
    </>
  );
}

function ClubsGames({ season }: { season: Season }): ReactNode {
  const next = nextMatch(season);
  return (
    <ol className="career-games" aria-label={t('career.next.fixtures')}>
      {clubsFixtures(season).map((fixture) => {
        const side = clubsSide(fixture);
        const { team, style } = fixture[opponentOf(side)];
        const { result } = fixture;
        const outcome = result && outcomeFor(result, side);
        const matchId = result?.matchId;
        const content = (
          <>
            <TeamBadge team={team} size={2.4} />
            <span className="career-game-text">
              <b className="truncated">{nameOf(team)}</b>
              <span className="truncated">
                {result && outcome
                  ? `${t(`career.outcome.${outcome}`)} ${result.score[side]}–${result.score[opponentOf(side)]}`
                  : t(`career.style.${style}.name`)}
              </span>
            </span>
          </>
        );
        return (
          <li key={fixture.id} data-outcome={outcome} aria-current={fixture.id === next?.id}>
            {matchId ? (
              <button type="button" onClick={() => navigate({ screen: 'matchPage', matchId })}>
                {content}
              </button>
            ) : (
              <div>{content}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The locked kit that is nearest. */
function NextKit(): ReactNode {
  const { data = [] } = useApi('lockerKits', undefined);
  const [next] = data
    .filter(({ unlockedAt }) => unlockedAt === null)
    .sort((a, b) => b.progress / b.target - a.progress / a.target);
  if (!next) return null;
  const { feat, kit, progress, target } = next;
  return (
    <Panel className="career-next-kit">
      <Jersey kit={kit} size={3.2} />
      <div>
        <h2 className="caption">
          {t('career.kits.next')} · {t(`career.kits.feat.${feat}.name`)}
        </h2>
        <p>{t(`career.kits.feat.${feat}.task`)}</p>
      </div>
      <b>{t('career.kits.progress', { progress, target })}</b>
    </Panel>
  );
}
