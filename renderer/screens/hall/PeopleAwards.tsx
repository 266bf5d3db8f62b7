import '../stars/stars.css';
import type { CSSProperties, ReactNode } from 'react';
import { awardWords, type PeopleStars } from '../../../core/hall/stars.ts';
import { personKit } from '../../../core/teams/new-team.ts';
import { t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { PersonLink } from '../../ui/tables/links.tsx';

const SHARERS_NAMED = 2;

export function PeopleAwards({ awards }: Pick<PeopleStars, 'awards'>): ReactNode {
  return (
    <ul className="people-awards">
      {awards.map(({ award, winners: [winner, ...sharers] }) => {
        if (!winner) return null;
        const person = winner.entrant.team.name;
        const { amount, line } = awardWords(t, award, winner);
        return (
          <li key={award} className="stars-card" style={{ '--kit': personKit(person).base } as CSSProperties}>
            <Portrait person={person} size={4.2} />
            <div className="stars-card-words">
              <span className="caption">{t(`club.stars.award.${award}`)}</span>
              <PersonLink person={person} />
              <small className="muted">
                {amount} {line}
              </small>
              {sharers.length > 0 && (
                <small className="muted">
                  {sharers.length > SHARERS_NAMED
                    ? t('stats.stars.sharedByMany', { players: sharers.length + 1 })
                    : t('stats.stars.shared', { names: sharers.map(({ entrant }) => entrant.team.name).join(', ') })}
                </small>
              )}
            </div>
            <div className="stars-card-number">
              <span className="headline">{amount}</span>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
