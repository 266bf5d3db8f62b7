import type { Group, PhaseState } from '../tournament/phases/phase.ts';
import { type Entrant, hasPerson, isOpen } from '../tournament/tournament.ts';

/** From one turn's end to the next one's start: scores are handed in, people change tables, the warning sounds. */
const CHANGEOVER_MINUTES = 2;

type Bound = 'least' | 'most';
export type TimedPhase = Pick<PhaseState, 'name' | 'plan' | 'rules' | 'fixtures' | 'bracket' | 'swiss' | 'toCome'> & {
  groups: readonly Pick<Group, 'berths'>[];
};

/** Games that must all be over before the next ones are known, and the fewest turns that they take in any hall. */
interface Step {
  games: number;
  turns: number;
  minutes: number;
}

/**
 * How long the rest takes, with every series at its shortest and at its longest. With `entrants`, games between two
 * of the computer's teams take no time.
 */
export function minutesLeft(
  { phases, entrants = [] }: { phases: readonly TimedPhase[]; entrants?: readonly Pick<Entrant, 'person'>[] },
  tables: number,
): Record<Bound, number> {
  const dealt = new Map<number, number>();
  for (const { fixtures, rules } of phases)
    for (const game of fixtures.filter(isOpen).filter(hasPerson))
      dealt.set(game.turn ?? -game.id, Math.max(dealt.get(game.turn ?? 0) ?? 0, rules.minutes + CHANGEOVER_MINUTES));

  const computers = entrants.filter(({ person }) => person === null).length;
  const shareWithPerson =
    computers < 2 ? 1 : 1 - (computers * (computers - 1)) / (entrants.length * (entrants.length - 1));
  const depthOf = ({ plan }: TimedPhase): number => {
    const source = phases.find(({ name }) => name === plan.from?.phase);
    return source ? depthOf(source) + 1 : 0;
  };
  const total = (bound: Bound): number => {
    // Phases that are fed at the same depth share the hall, step by step.
    const steps = phases.flatMap((phase) =>
      stepsOf(phase, bound).map((step, index) => ({ ...step, moment: `${depthOf(phase)} ${index}` })),
    );
    const later = [...Map.groupBy(steps, ({ moment }) => moment).values()].map((together) => {
      const turns = Math.max(
        Math.ceil(sum(together.map(({ games }) => games)) / tables),
        ...together.map(({ turns }) => turns),
      );
      return turns * (Math.max(...together.map(({ minutes }) => minutes)) + CHANGEOVER_MINUTES);
    });
    return Math.round(sum([...dealt.values()]) + shareWithPerson * sum(later));
  };
  return { least: total('least'), most: total('most') };
}

/** Of the games whose entrants are not known yet. */
function stepsOf({ plan, rules: { minutes }, groups, bracket, swiss, toCome }: TimedPhase, bound: Bound): Step[] {
  if (bracket.length > 0) {
    const left = bracket.flatMap(({ bye, over, bestOf, games, stage, column }) => {
      const length = bound === 'most' ? bestOf : stage === 'replay' ? 0 : Math.ceil(bestOf / 2);
      const moment = stage === 'replay' ? 'replay' : stage === 'final' || stage === 'bronze' ? 'medals' : column;
      return bye || over || length <= games.length ? [] : [{ moment, games: length - games.length }];
    });
    return [...Map.groupBy(left, ({ moment }) => moment).values()].map((series) => {
      const lengths = series.map(({ games }) => games);
      return { games: sum(lengths), turns: Math.max(...lengths), minutes };
    });
  }
  const games = toCome[bound];
  if (games === 0) return [];
  const sizes = groups.map(({ berths }) => berths.length);
  const atOnce = Math.max(1, sum(sizes.map((size) => Math.floor(size / 2))));
  const rounds = Math.ceil(games / atOnce);
  if (swiss) return Array.from({ length: rounds }, () => ({ games: atOnce, turns: 1, minutes }));
  const longest = plan.carry ? 0 : Math.max(...sizes.map((size) => size - 1 + (size % 2))) * (plan.rounds ?? 1);
  return [{ games, turns: Math.max(rounds, longest), minutes }];
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
