// How well expected goals foretell goals, on matches that the weights were not fitted on.
//
// Method: five-minute matches between computers of every pair of levels, 160 by default. The log loss of the shipped
// weights is set against that of knowing only the share of shots that scored in these very matches. The shots are then
// cut into fifths by their chance. `--only fit` plays other seeds and prints weights for core/stats/expected-goals.ts.
// Flags: --matches N, --threads N, --only fit.
import { LEVELS } from '../../core/match/setup.ts';
import { bySide, bySlot } from '../../core/match/sides.ts';
import { seedFrom } from '../../core/random.ts';
import { shotsOf } from '../../core/stats/credits.ts';
import { traitsOf } from '../../core/stats/expected-goals.ts';
import { fitWeights } from './logistic-fit.ts';
import { report } from './report.ts';
import { isWanted, matchesToPlay, poolFor } from './table/pool.ts';

const run = poolFor(new URL('../core/match/support/duel.ts', import.meta.url));
const anyone = bySide(() => bySlot(() => 1));
const mean = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0) / items.length;

async function shotsIn(purpose: string) {
  const matches = await run(matchesToPlay(160), (index) => ({
    seed: seedFrom(purpose, index),
    first: { level: LEVELS[index % LEVELS.length] },
    second: { level: LEVELS[Math.floor(index / LEVELS.length) % LEVELS.length] },
  }));
  return matches.flatMap(({ plays }) => shotsOf(anyone, plays));
}

if (isWanted('check')) {
  const shots = (await shotsIn('expected goals checked')).sort((a, b) => a.chance - b.chance);
  const scored = mean(shots, ({ isGoal }) => isGoal);
  const loss = (chanceOf) => mean(shots, (shot) => -Math.log(shot.isGoal ? chanceOf(shot) : 1 - chanceOf(shot)));
  const ratio = loss(({ chance }) => chance) / loss(() => scored);
  report(`Log loss against a constant chance, ${shots.length} shots`, ratio.toFixed(3), {
    text: 'under 1',
    met: ratio < 1,
  });
  const total = mean(shots, ({ chance }) => chance) / scored;
  report('Expected goals to goals', total.toFixed(3), { text: '0.9 to 1.1', met: Math.abs(total - 1) <= 0.1 });
  for (let fifth = 0; fifth < 5; fifth++) {
    const part = shots.slice((shots.length * fifth) / 5, (shots.length * (fifth + 1)) / 5);
    const percent = (measure) => `${(100 * mean(part, measure)).toFixed(1)}%`;
    report(
      `Fifth ${fifth + 1}: expected, scored`,
      `${percent(({ chance }) => chance)}, ${percent(({ isGoal }) => isGoal)}`,
    );
  }
} else {
  const shots = await shotsIn('expected goals fitted');
  console.log(fitWeights(shots.map((shot) => ({ traits: traitsOf(shot), isGoal: shot.isGoal }))));
}
