import { opponentOf, SIDES } from '../../../../core/match/sides.ts';
import { endingOf } from '../../../../core/tournament/game-line.ts';
import { outcomeFor } from '../../../../core/tournament/result.ts';
import type { Outcome } from '../../../../core/tournament/rules.ts';
import { type Entrant, isPlayed } from '../../../../core/tournament/tournament.ts';
import type { GroupView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';

interface Meeting {
  id: number;
  score: string;
  outcome: Outcome;
}

/** A pair's games in the group, read from the side of the first. */
export function meetingsIn({ fixtures }: GroupView): (one: Entrant, other: Entrant) => Meeting[] {
  const seen = fixtures.filter(isPlayed).flatMap(({ id, result, ...game }) =>
    SIDES.map((side) => ({
      id,
      key: keyOf(game[side], game[opponentOf(side)]),
      score: `${result.score[side]}–${result.score[opponentOf(side)]} ${endingOf(t, result, 'mark')}`.trim(),
      outcome: outcomeFor(result, side),
    })),
  );
  const meetings = Map.groupBy(seen, ({ key }) => key);
  return (one, other) => meetings.get(keyOf(one, other)) ?? [];
}

function keyOf(one: Entrant, other: Entrant): string {
  return `${one.team.id} ${other.team.id}`;
}
