import type { ComponentProps, ReactNode } from 'react';
import { FULL_ENERGY, TIRED_ENERGY } from '../../../core/career/fatigue.ts';
import type { Slot } from '../../../core/match/sides.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import { overall } from '../../../core/teams/squad.ts';
import type { Player } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';

interface PlayerTokenProps extends Omit<ComponentProps<'button'>, 'slot'> {
  player: Player;
  slot?: Slot;
  kit: Kit;
  energy?: number;
}

export function PlayerToken({ player, slot, kit, energy, ...button }: PlayerTokenProps): ReactNode {
  const name = playerName(t, player.name);
  const inGoal = (slot ?? player.position) === 'G';
  // What the figure gets: a skater in goal has only his reflexes.
  const value = Math.round(overall({ position: inGoal ? 'G' : 'F', ratings: player.ratings }));
  const role = slot ? t(`app.slot.${slot}`) : t(`app.position.${player.position}`);
  const energyText =
    energy === undefined ? '' : `, ${t('rosters.lineUp.energy', { percent: Math.round(energy * 100) })}`;
  return (
    <button type="button" className="line-up-token" aria-label={`${role}: ${name}, ${value}${energyText}`} {...button}>
      <Portrait player={player} kit={kit} goalie={inGoal} size={2.4} />
      <span className="line-up-token-text">
        <b className="truncated">{name}</b>
        <small>
          <span className="muted">
            {t(`rosters.lineUp.short.${slot ?? player.position}`)}
            {player.number !== null && ` · ${player.number}`}
          </span>
          {energy !== undefined && <progress value={energy} data-tired={energy <= TIRED_ENERGY / FULL_ENERGY} />}
          <span className="headline" data-misplaced={inGoal !== (player.position === 'G')}>
            {value}
          </span>
        </small>
      </span>
    </button>
  );
}
