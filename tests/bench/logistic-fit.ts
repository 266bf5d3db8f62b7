type Sample = { traits: Record<string, number>; isGoal: boolean };

/** Keeps a trait that few shots have, such as an untouched puck, from taking a huge weight. */
const RIDGE = 0.05;
const ROUNDS = 3000;

/** Logistic regression, by Newton steps on one weight at a time. */
export function fitWeights(samples: Sample[]) {
  const weights = Object.fromEntries(Object.keys(samples[0].traits).map((trait) => [trait, 0]));
  const odds = samples.map(() => 0);
  for (let round = 0; round < ROUNDS; round++)
    for (const trait in weights) {
      const values = samples.map(({ traits }) => traits[trait]);
      let [slope, curve] = [-RIDGE * weights[trait], RIDGE];
      for (const [index, value] of values.entries()) {
        const chance = 1 / (1 + Math.exp(-odds[index]));
        slope += (Number(samples[index].isGoal) - chance) * value;
        curve += chance * (1 - chance) * value * value;
      }
      weights[trait] += slope / curve;
      for (const [index, value] of values.entries()) odds[index] += (slope / curve) * value;
    }
  return Object.fromEntries(Object.entries(weights).map(([trait, weight]) => [trait, Number(weight.toFixed(2))]));
}
