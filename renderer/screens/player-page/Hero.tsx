import './player-page.css';
import type { CSSProperties, ReactNode } from 'react';
import type { PlayerPage } from '../../../core/stats/pages.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { type Tile, Tiles } from '../history/Summary.tsx';
import { LookButton } from '../look/LookButton.tsx';
import { RatingBars } from '../roster/RatingBars.tsx';

/** The player as he is today, beside all that he has done. */
export function Hero({ page: { player, team }, numbers }: { page: PlayerPage; numbers?: Tile[] }): ReactNode {
  return (
    <div className="panel player-hero" style={{ '--kit': team.kit.base } as CSSProperties}>
      <LookButton player={player} kit={team.kit} goalie={player.position === 'G'} size={8.5} />
      <div className="stack">
        {numbers && <Tiles tiles={numbers} />}
        <div className="player-hero-ratings">
          <RatingBars player={player} />
        </div>
      </div>
      <TeamBadge team={team} size={6} />
    </div>
  );
}
