import './stars.css';
import type { ReactNode } from 'react';
import { type Awards, awardsOf } from '../../../core/stats/awards.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { meritLine } from '../../ui/tables/numbers.ts';
import { CardButton } from '../cards/CardButton.tsx';
import { ExportButton } from '../export/ExportButton.tsx';
import { AllStarRink } from './AllStarRink.tsx';
import { AwardCards } from './AwardCards.tsx';
import { BestGoal } from './BestGoal.tsx';
import { NoStars, PlayerPanels } from './PlayerPanels.tsx';

/** The stars of a tournament: its all-star team, its awards, and every player's numbers. */
export function Stars({ tournamentId }: { tournamentId: number }): ReactNode {
  return (
    <Loaded query={useApi('playerTables', { tournamentId })}>
      {(tables) =>
        tables.skaters.length + tables.goalies.length === 0 ? (
          <NoStars />
        ) : (
          <div className="stack">
            <Showcase tournamentId={tournamentId} awards={awardsOf(tables)} />
            <BestGoal tournamentId={tournamentId} />
            <PlayerPanels within={{ tournamentId }} />
          </div>
        )
      }
    </Loaded>
  );
}

function Showcase({ tournamentId, awards }: { tournamentId: number; awards: Awards }): ReactNode {
  const caption = useApi('historyChoices', { tournamentId }).data?.tournaments[0]?.name ?? '';
  const stars = awards.allStars.map((star) => ({
    player: { ...star, id: star.playerId },
    team: star.team,
    line: meritLine(star),
  }));
  return (
    <div className="stars-showcase">
      <Panel
        title={t('stats.stars.allStars')}
        actions={
          <>
            <CardButton card={{ kind: 'allStars', caption, stars }} />
            <ExportButton table={{ what: 'all-stars', filter: { tournamentId } }} />
          </>
        }
      >
        <AllStarRink stars={awards.allStars} />
      </Panel>
      <AwardCards winners={awards.winners} />
    </div>
  );
}
