import type { ReactNode } from 'react';
import type { Ratings } from '../../../core/match/setup.ts';
import type { Player, Position } from '../../../core/teams/team.ts';
import { t } from '../../app/text.ts';
import './rating-bars.css';

export function ratingsOf(position: Position): (keyof Ratings)[] {
  return position === 'G' ? ['reflexes'] : ['speed', 'shot', 'control'];
}

/** The ratings that count in a player's position, side by side where there is room. */
export function RatingBars({ player }: { player: Pick<Player, 'position' | 'ratings'> }): ReactNode {
  return (
    <dl className="rating-bars">
      {ratingsOf(player.position).map((rating) => (
        <div key={rating} style={{ backgroundSize: `${player.ratings[rating]}% 0.22rem, 100% 0.22rem` }}>
          <dt>{t(`rosters.rating.${rating}`)}</dt>
          <dd>{Math.round(player.ratings[rating])}</dd>
        </div>
      ))}
    </dl>
  );
}
