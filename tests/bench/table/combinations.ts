// The ladder's rungs about combinations.
import { COMBINATIONS } from '../../../core/combinations/book.ts';
import { seedFrom } from '../../../core/random.ts';
import { report } from '../report.ts';
import { pairing, percent, playsOf, reportShare, shareOf } from './pairing.ts';
import { poolFor, SEED } from './pool.ts';

const run = poolFor(new URL('../../core/match/support/set-piece.ts', import.meta.url));
export const setPieces = (count: number, terms) =>
  run(count, (index) => ({ ...terms, seed: seedFrom(SEED, terms.name, index) }));

/** A goal's kind is its combination, or else who shot and whether first time. */
export function reportKinds(goals) {
  const kindOf = (goal) =>
    goal.combination ?? (goal.ownGoal ? 'own goal' : `${goal.slot}${goal.oneTimer ? ' first time' : ''}`);
  const kinds = [...Map.groupBy(goals, kindOf)]
    .map(([kind, some]) => ({ kind, share: some.length / goals.length }))
    .sort((a, b) => b.share - a.share);
  const common = kinds.filter(({ kind, share }) => share >= 0.04 && kind !== 'own goal');
  report('Equal hard: kinds of goal that make 4% or more', `${common.length}`, {
    text: '8 or more',
    met: common.length >= 8,
  });
  reportShare('Equal hard: the commonest kind', kinds[0].share, 0, 30);
  console.log(`  ${common.map(({ kind, share }) => `${kind} ${percent(share)}`).join(', ')}`);
}

export async function reportRecogniser() {
  const named = [];
  for (const name of COMBINATIONS)
    for (const [goal] of await setPieces(30, { name })) if (goal) named.push(goal.combination === name);
  reportShare('Scripted combinations that are named rightly', shareOf(named, Boolean), 95, 100, ` of ${named.length}`);
  // A beginner plays no combination.
  const beginner = { person: 'beginner' };
  const goals = playsOf(await pairing(beginner, beginner, 50), 'goal');
  reportShare(
    'Goals between beginners that get a name',
    shareOf(goals, (goal) => goal.combination),
    0,
    2,
    ` of ${goals.length}`,
  );
}

export async function reportWear() {
  const runs = [];
  for (const name of ['shovel', 'centrifuge', 'lindahl', 'spade', 'hagerup'])
    runs.push(...(await setPieces(60, { name, tries: 8, computer: { level: 'hard' } })));
  const [fresh, worn] = [runs.map(([first]) => first), runs.flatMap((tries) => tries.slice(5))].map((tries) =>
    shareOf(tries, Boolean),
  );
  report('Yield against hard: at first use, and after five', `${percent(fresh)}, ${percent(worn)}`, {
    text: 'falls by a third',
    met: worn <= (2 / 3) * fresh,
  });
}
