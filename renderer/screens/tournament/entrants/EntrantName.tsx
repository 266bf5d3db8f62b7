import './entrant.css';
import type { ReactNode } from 'react';
import type { Entrant } from '../../../../core/tournament/tournament.ts';
import { nameOf } from '../../../app/text.ts';
import { TeamBadge } from '../../../art/TeamBadge.tsx';

/** The person's name, unless the team is called that anyway. */
export function personOf({ team, person }: Entrant): string | null {
  return person === team.name ? null : person;
}

export function EntrantName({ entrant, size = 1.6 }: { entrant: Entrant; size?: number }): ReactNode {
  const person = personOf(entrant);
  return (
    <span className="entrant">
      <TeamBadge team={entrant.team} size={size} />
      <span className="whole-name">
        <span className="entrant-team">{nameOf(entrant.team)}</span>
        {person && <span className="entrant-person"> {person}</span>}
      </span>
    </span>
  );
}
