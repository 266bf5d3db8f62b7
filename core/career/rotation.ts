import { SLOTS } from '../match/sides.ts';
import { lineOf, overall, PLACE_POSITIONS, withPlayerAt } from '../teams/squad.ts';
import type { ClubSquad, Member } from './career.ts';
import { energyAfter, fatigueLoss } from './fatigue.ts';

/** His rating once the next match has tired him, so that he is rested before he is spent. */
function worth(member: Member): number {
  return overall(member) - fatigueLoss(energyAfter(member.energy, 1));
}

/** The best substitute comes on for the weakest starter of his own line if he is the better, and so on. */
export function rotated(squad: ClubSquad): ClubSquad {
  const starters = SLOTS.map((slot) => squad.lineUp[slot]);
  let advised = squad;
  for (const substitute of squad.bench.toSorted((a, b) => worth(b) - worth(a))) {
    const [weakest] = starters
      .filter((_, place) => lineOf(PLACE_POSITIONS[place]) === lineOf(substitute.position))
      .sort((a, b) => worth(a) - worth(b));
    if (!weakest || worth(substitute) <= worth(weakest)) continue;
    const place = starters.indexOf(weakest);
    starters[place] = substitute;
    advised = withPlayerAt(advised, place, substitute);
  }
  return advised;
}
