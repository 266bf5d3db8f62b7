import type { ReactNode } from 'react';
import { AWARDS, type Awards, type StarRow } from '../../../core/stats/awards.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { t } from '../../app/text.ts';
import { StarCard } from './StarCard.tsx';

const SHARERS_NAMED = 2;

const DECIDED_BY = {
  mostValuable: 'gameScore',
  topScorer: 'points',
  bestGoalie: 'savePercentage',
  bestDefender: 'gameScore',
} as const;

export function AwardCards({ winners }: Pick<Awards, 'winners'>): ReactNode {
  return (
    <ul className="stars-awards">
      {AWARDS.map((award) => {
        const [winner, ...sharers] = winners[award];

        return (
          winner && (
            <StarCard
              key={award}
              title={t(`stats.award.${award}`)}
              star={winner}
              by={DECIDED_BY[award]}
              note={sharedWith(sharers)}
            />
          )
        );
      })}
    </ul>
  );
}

function sharedWith(sharers: readonly StarRow[]): string | undefined {
  if (sharers.length === 0) return undefined;
  if (sharers.length > SHARERS_NAMED) return t('stats.stars.sharedByMany', { players: sharers.length + 1 });
  return t('stats.stars.shared', { names: sharers.map(({ name }) => playerName(t, name)).join(', ') });
}
