import { SLOTS } from '../match/sides.ts';
import type { Squad } from '../teams/sheet.ts';
import { membersOf, overall, withPlayerAt } from '../teams/squad.ts';
import type { Player } from '../teams/team.ts';
import { energyAfter, fatigueLoss } from './fatigue.ts';

/** The coach's advice: each substitute comes on for the starter whom he betters most, with a thought for the next match. */
export function rotated(squad: Squad, energyOf: (player: Player) => number): Squad {
  const worth = (player: Player): number => overall(player) - fatigueLoss(energyAfter(energyOf(player), 1));
  let advised = squad;
  for (const substitute of squad.bench.toSorted((a, b) => worth(b) - worth(a))) {
    const [weakest] = membersOf(advised)
      .slice(0, SLOTS.length)
      .map((starter, place) => ({ starter, place }))
      .filter(({ starter }) => (starter.position === 'G') === (substitute.position === 'G'))
      .sort((a, b) => worth(a.starter) - worth(b.starter));
    if (weakest && worth(substitute) > worth(weakest.starter))
      advised = withPlayerAt(advised, weakest.place, substitute);
  }
  return advised;
}
