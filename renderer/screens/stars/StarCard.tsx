import './stars.css';
import type { CSSProperties, ReactNode } from 'react';
import { shownAs } from '../../../core/export/fields.ts';
import { isGoalie, type StarRow } from '../../../core/stats/awards.ts';
import { t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { PlayerLink } from '../../ui/tables/links.tsx';
import { meritLine, numberText, workloadLine } from '../../ui/tables/numbers.ts';

interface StarCardProps {
  title: ReactNode;
  star: StarRow;
  /** The value that earned the title. */
  by?: 'gameScore' | 'points' | 'savePercentage';
  note?: string;
}

export function StarCard({ title, star, by = 'gameScore', note }: StarCardProps): ReactNode {
  const value = by !== 'savePercentage' ? star[by] : isGoalie(star) ? star.savePercentage : null;
  return (
    <li className="stars-card" style={{ '--kit': star.team.kit.base } as CSSProperties}>
      <Portrait player={{ ...star, id: star.playerId }} kit={star.team.kit} goalie={isGoalie(star)} size={4.8} />
      <div className="stars-card-words">
        <span className="caption">{title}</span>
        <PlayerLink player={star} team={star.team} />
        <small className="muted">
          {by === 'savePercentage' && isGoalie(star) ? workloadLine(star) : meritLine(star)}
        </small>
        {note && <small className="muted">{note}</small>}
      </div>
      <div className="stars-card-number">
        <span className="headline">{numberText(value, shownAs(by))}</span>
        <small className="muted">{t(`stats.column.${by}.name`)}</small>
      </div>
    </li>
  );
}
