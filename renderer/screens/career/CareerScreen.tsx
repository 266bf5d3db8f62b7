import { type ReactNode, useEffect } from 'react';
import type { CareerView } from '../../../core/career/career.ts';
import { clubsPlace, dueGames, isOver, nextMatch } from '../../../core/career/season.ts';
import type { ScreenParams } from '../../../core/route.ts';
import { api, useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { attempt } from '../../ui/toast.ts';
import { ResumeOffer } from '../match/ResumeOffer.tsx';
import { ClubTab } from './ClubTab.tsx';
import { HistoryTab } from './HistoryTab.tsx';
import { LeagueTab } from './LeagueTab.tsx';
import { PlayButton } from './NextMatch.tsx';
import { SeasonEnd } from './SeasonEnd.tsx';
import { SquadTab } from './SquadTab.tsx';
import './career.css';

export default function CareerScreen({ careerId, tab = 'club' }: ScreenParams['career']): ReactNode {
  return <Loaded query={useApi('career', { careerId })}>{(career) => <Career career={career} tab={tab} />}</Loaded>;
}

function Career({ career, tab }: { career: CareerView; tab: string }): ReactNode {
  const { id: careerId, season } = career;
  const { division, table, row } = clubsPlace(season);
  const isLeagueBehind = dueGames(season).length > 0;
  useEffect(() => {
    // The main process plays on when this screen gives way to the ice.
    if (isLeagueBehind) void attempt(() => api.playDueGames({ careerId }));
  }, [careerId, isLeagueBehind]);
  const contents = {
    club: isOver(season) ? <SeasonEnd career={career} /> : <ClubTab career={career} />,
    squad: <SquadTab career={career} />,
    league: <LeagueTab career={career} />,
    history: <HistoryTab career={career} />,
  };
  return (
    <Screen
      title={row.entrant.team.name}
      subtitle={t('career.seasonIn', { season: season.number, division: t(`career.division.${division}`) })}
      picture={<TeamBadge team={row.entrant.team} size={3.2} />}
      actions={
        <>
          <Button icon="jersey" onClick={() => navigate({ screen: 'lockerRoom' })}>
            {t('career.kits.title')}
          </Button>
          {tab !== 'club' && nextMatch(season) && <PlayButton careerId={careerId} />}
        </>
      }
    >
      <ResumeOffer tournamentId={table.id} />
      <Tabs
        label={t('career.list.title')}
        tabs={(['club', 'squad', 'league', 'history'] as const).map((id) => ({
          id,
          label: t(`career.tab.${id}`),
          content: contents[id],
        }))}
      />
    </Screen>
  );
}
