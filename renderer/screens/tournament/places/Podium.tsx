import './podium.css';
import { type CSSProperties, Fragment, type ReactNode } from 'react';
import type { Podium as Places } from '../../../../core/tournament/places.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Medal } from '../../../art/Medal.tsx';
import { TeamBadge } from '../../../art/TeamBadge.tsx';
import { Trophy } from '../../../art/Trophy.tsx';
import { personOf } from '../entrants/EntrantName.tsx';

const MEDALS = ['gold', 'silver', 'bronze'] as const;

export function Podium({ podium }: { podium: Places }): ReactNode {
  return (
    <ol className="podium">
      {MEDALS.map((medal, index) => {
        const entrants = [podium[medal], medal === 'bronze' && podium.secondBronze].filter((entrant) => !!entrant);
        if (entrants.length === 0) return null;
        return (
          <li key={medal} data-medal={medal} aria-label={t(`desk.podium.${medal}`)}>
            {entrants.map((entrant) => (
              <Fragment key={entrant.team.id}>
                <TeamBadge team={entrant.team} size={medal === 'gold' ? 6 : 4 / entrants.length} />
                <strong className="podium-team headline whole-name" style={longestWordOf(nameOf(entrant.team))}>
                  {nameOf(entrant.team)}
                </strong>
                <span className="entrant-person whole-name">{personOf(entrant)}</span>
              </Fragment>
            ))}
            <div className="podium-step">
              {medal === 'gold' ? <Trophy size={5} /> : <Medal place={index + 1} size={2.8} />}
              <span className="caption">{t(`desk.podium.${medal}`)}</span>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function longestWordOf(name: string): CSSProperties {
  return { '--letters': Math.max(...name.split(/[\s-]/).map(({ length }) => length)) } as CSSProperties;
}
