import type { ReactNode } from 'react';
import { madeUpLeague } from '../../../core/career/clubs.ts';
import { type ByDivision, DIVISIONS, TOP_DIVISION } from '../../../core/career/league.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import { NATIONS, type TeamFields } from '../../../core/teams/team.ts';
import { language, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Trophy } from '../../art/Trophy.tsx';

/** Any league will do for the picture. */
const SHOWN_SEED = 1;

/** The first sight of the mode: the three divisions as steps up to the trophy. */
export function Invitation({ children }: { children: ReactNode }): ReactNode {
  const newcomer = teamCalled('?', 0);
  const { second, third } = madeUpLeague(SHOWN_SEED, language, newcomer);
  const teams: ByDivision<TeamFields[]> = {
    1: NATIONS.map((nation) => ({ ...newcomer, name: nation, nation })),
    2: second.map(({ team }) => team),
    3: [...third.map(({ team }) => team), newcomer],
  };
  return (
    <div className="empty careers-invitation">
      <div className="careers-steps" aria-hidden="true">
        {DIVISIONS.toReversed().map((division) => (
          <div key={division}>
            {division === TOP_DIVISION && <Trophy size={8} />}
            <div className="careers-step" data-division={division}>
              <span className="caption">{t(`career.division.${division}`)}</span>
              {teams[division].map((team) => (
                <TeamBadge key={team.name} team={team} size={2.8} />
              ))}
            </div>
          </div>
        ))}
      </div>
      <h2>{t('career.list.emptyTitle')}</h2>
      <p className="muted">{t('career.list.emptyText')}</p>
      {children}
    </div>
  );
}
