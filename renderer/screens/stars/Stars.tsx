import './stars.css';
import type { ReactNode } from 'react';
import { AWARDS, type Awards, awardsOf, type StarRow } from '../../../core/stats/awards.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { CardButton } from '../cards/CardButton.tsx';
import { ExportButton } from '../export/ExportButton.tsx';
import { AllStarRink } from './AllStarRink.tsx';
import { meritLine } from './figures.ts';
import { NoStars, PlayerPanels } from './PlayerPanels.tsx';
import { StarCard } from './StarCard.tsx';

const SHARERS_NAMED = 2;

/** The stars of a tournament: its all-star team, its awards, and every player's figures. */
export function Stars({ tournamentId }: { tournamentId: number }): ReactNode {
  return (
    <Loaded query={useApi('playerTables', { tournamentId })}>
      {(tables) =>
        tables.skaters.length + tables.goalies.length === 0 ? (
          <NoStars />
        ) : (
          <div className="stack">
            <Showcase tournamentId={tournamentId} awards={awardsOf(tables)} />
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
      <ul className="stars-awards">
        {AWARDS.map((award) => {
          const [winner, ...sharers] = awards.winners[award];
          const by = award === 'topScorer' ? 'points' : 'gameScore';
          return (
            winner && (
              <StarCard
                key={award}
                title={t(`stats.award.${award}`)}
                star={winner}
                by={by}
                note={sharedWith(sharers)}
              />
            )
          );
        })}
      </ul>
    </div>
  );
}

function sharedWith(sharers: readonly StarRow[]): string | undefined {
  if (sharers.length === 0) return undefined;
  if (sharers.length > SHARERS_NAMED) return t('stats.stars.sharedByMany', { players: sharers.length + 1 });
  return t('stats.stars.shared', { names: sharers.map(({ name }) => playerName(t, name)).join(', ') });
}
