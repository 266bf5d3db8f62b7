// Whether skill decides a match: scripted people and the computer's levels against one another.
//
// Method: five-minute matches on the real table with sudden death, 100 a pairing and 400 where a band is narrow. The
// people are in tests/core/match/support/people. A search plays a heat of short matches for every candidate, then
// longer ones for the better few, and reports the best on fresh seeds.
// Flags: --seed N, --matches N, --threads N, --only blind,people,skills,recipe,rods,equals,levels,
// combinations,rivals,career.
import { LEVELS } from '../../core/match/setup.ts';
import { SKATERS } from '../../core/match/sides.ts';
import { blindScript } from '../core/match/support/people/blind.ts';
import { RECIPES } from '../core/match/support/people/recipe.ts';
import { percentile, report } from './report.ts';
import { reportCareer } from './table/career.ts';
import { reportKinds, reportRecogniser, reportWear } from './table/combinations.ts';
import { mean, pairing, percent, playsOf, reportShare, reportWins, shareOf } from './table/pairing.ts';
import { isWanted, matchesToPlay, SEED } from './table/pool.ts';
import { reportRivals } from './table/rivals.ts';

const MATCHES = matchesToPlay(100);
const BLIND_SCRIPTS = 200;
const [beginner, thinker] = [{ person: 'beginner' }, { person: 'thinker' }];
const [easy, medium, hard, master] = LEVELS.map((level) => ({ level }));

/** Each heat is [matches, minutes, how many go on]. They are ranked by goal difference over all their heats. */
async function bestOf(candidates, opponent, heats) {
  let field = candidates.map((entrant) => ({ entrant, lead: 0 }));
  for (const [round, [count, minutes, kept]] of heats.entries()) {
    const terms = { round: `heat ${round}`, minutes, needsWinner: false };
    const tried = field.map(async ({ entrant, lead }) => {
      const matches = await pairing(entrant, opponent, count, terms);
      return { entrant, lead: lead + count * mean(matches, (match) => match.goalsFor - match.goalsAgainst) };
    });
    field = (await Promise.all(tried)).sort((a, b) => b.lead - a.lead).slice(0, kept);
  }
  return field.map(({ entrant }) => entrant);
}

if (isWanted('blind')) {
  const scripts = Array.from({ length: BLIND_SCRIPTS }, (_, index) => ({ script: blindScript(SEED, index) }));
  const finalists = await bestOf(scripts, easy, [
    [1, 5, 40],
    [3, 5, 10],
  ]);
  for (const [name, opponent, most] of [
    ['easy', easy, 25],
    ['the beginner', beginner, 25],
    ['medium', medium, 5],
  ]) {
    const [best] = await bestOf(finalists, opponent, [
      [4, 5, 3],
      [8, 5, 1],
    ]);
    reportWins(
      `The best of ${BLIND_SCRIPTS} blind scripts beats ${name}`,
      await pairing(best, opponent, MATCHES),
      0,
      most,
    );
    console.log(`  ${JSON.stringify(best.script)}`);
  }
}

if (isWanted('people')) {
  const first = await pairing(beginner, easy, MATCHES, { probes: true });
  const second = await pairing(thinker, hard, MATCHES, { probes: true });
  reportWins('The beginner beats easy', first, 45, 70);
  reportWins('The thinker beats hard', second, 25, 50);
  const probed = [...first, ...second].map((match) => match.probed);
  const all = (what) => probed.flatMap((found) => found[what]);
  const presses = all('presses');
  const outcomes = [...Map.groupBy(presses, String)].map(
    ([name, some]) => `${name} ${percent(some.length / presses.length)}`,
  );
  reportShare(
    'Presses with the puck that do what was drawn',
    shareOf(presses, (press) => press.startsWith('drawn')),
    90,
    100,
  );
  console.log(`  ${outcomes.join(', ')}`);
  for (const [name, times, share, most] of [
    ['Release to the puck leaving, after a wind-up', all('windUpMs'), 0.95, 80],
    ['Press to the puck leaving, for a tap', all('tapMs'), 0.9, 250],
  ]) {
    const ms = percentile(times, share);
    report(name, `${ms} ms at the ${100 * share}th percentile`, { text: `at most ${most} ms`, met: ms <= most });
  }
  reportShare(
    'The puck lies still',
    mean(probed, ({ still, steps }) => still / steps),
    0,
    20,
  );
  const goals = second.flatMap(({ plays, own }) => plays.filter(({ kind, side }) => kind === 'goal' && side !== own));
  report(
    "Hard's goals against the thinker that were shot first time",
    percent(shareOf(goals, (goal) => goal.oneTimer)),
  );
}

if (isWanted('skills'))
  for (const skill of ['aim', 'timing', 'defence', 'goalkeeping']) {
    const matches = await pairing(thinker, { person: `thinker without ${skill}` }, MATCHES);
    reportWins(`The thinker beats itself without ${skill}`, matches, 65, 100);
  }

if (isWanted('recipe')) {
  const recipes = RECIPES.map((recipe) => ({ recipe }));
  const [best] = await bestOf(recipes, hard, [
    [1, 5, 25],
    [3, 5, 5],
    [8, 5, 1],
  ]);
  reportWins(`The best of ${recipes.length} single recipes beats hard`, await pairing(best, hard, MATCHES), 0, 25);
  console.log(`  ${JSON.stringify(best.recipe)}`);
}

if (isWanted('rods'))
  reportWins('A Rods player beats medium', await pairing({ person: 'rods' }, medium, MATCHES), 40, 100);

if (isWanted('equals'))
  for (const level of LEVELS) {
    const matches = await pairing({ level }, { level }, matchesToPlay(400), { needsWinner: false });
    const goals = playsOf(matches, 'goal');
    const perMatch = goals.length / matches.length;
    report(`Equal ${level}: goals a match`, perMatch.toFixed(2), {
      text: '4.7 to 5.7',
      met: perMatch >= 4.7 && perMatch <= 5.7,
    });
    reportShare(
      `Equal ${level}: level after five minutes`,
      shareOf(matches, (match) => match.goalsFor === match.goalsAgainst),
      14,
      22,
    );
    const shares = SKATERS.map((slot) => shareOf(goals, (goal) => goal.slot === slot));
    report(
      `Equal ${level}: % of goals by ${SKATERS.join(', ')}`,
      shares.map((share) => (100 * share).toFixed(1)).join(', '),
      {
        text: '3% or more each',
        met: shares.every((share) => share >= 0.03),
      },
    );
    if (level === 'hard') reportKinds(goals);
  }

if (isWanted('levels')) {
  reportWins('Medium beats easy', await pairing(medium, easy, MATCHES), 75, 100);
  reportWins('Hard beats medium', await pairing(hard, medium, MATCHES), 75, 100);
  reportWins('Master beats hard', await pairing(master, hard, MATCHES), 70, 100);
}

if (isWanted('combinations')) {
  const combinations = ['centrifuge', 'hagerup', 'hjerpe', 'shovel', 'soren'];
  reportWins(
    'The thinker with five combinations beats the thinker',
    await pairing({ combinations }, thinker, matchesToPlay(400)),
    65,
    100,
  );
  await reportRecogniser();
  await reportWear();
}

if (isWanted('rivals')) await reportRivals();

if (isWanted('career')) await reportCareer(MATCHES);
