// How the computer plays, against itself and against scripted people.
//
// Method: five-minute matches on the real table with sudden death, 400 a pairing, each with its own seed. In a pairing
// of unequal players they change ends every match. Goals a match leaves out overtime. The beginner is
// tests/core/match/support/beginner.ts: 300 ms late, eight directions, pass and shoot. The best squad has every rating
// at the game's highest and the weakest at its lowest, both played by medium. Each style plays balanced, at medium.
// A goal is an own goal if a defending skater moved into a puck that was not going in and sent it in.
// Flags: --matches N, --threads N, --only easy,medium,hard,levels,beginner,idle,ratings,styles.
import { BEST_RATING, LEVELS, STYLES, WEAKEST_RATING } from '../../core/match/setup.ts';
import { SKATERS } from '../../core/match/sides.ts';
import { seedFrom } from '../../core/random.ts';
import { report } from './report.ts';
import type { Entrant } from './table/play.worker.ts';
import { isWanted, matchesToPlay, poolFor } from './table/pool.ts';

const run = poolFor(new URL('./table/play.worker.ts', import.meta.url));
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const shareOf = (items, test) => items.filter(test).length / items.length;
const mean = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0) / items.length;
const playsOf = (matches, kind: string) => matches.flatMap(({ plays }) => plays.filter((play) => play.kind === kind));

function reportShare(name: string, share: number, least: number, most: number, detail = '') {
  const text = least === 0 ? `under ${most}%` : most === 100 ? `${least}% or more` : `${least}% to ${most}%`;
  report(name, `${percent(share)}${detail}`, { text, met: 100 * share >= least && 100 * share <= most });
}

/** Each result also says which end `first` played from. */
async function pairing(first: Entrant, second: Entrant, count = matchesToPlay(400)) {
  const changesEnds = (index: number) => first !== second && index % 2 === 1;
  const matches = await run(count, (index) => ({
    seed: seedFrom(JSON.stringify([first, second]), index),
    sides: changesEnds(index) ? { home: second, away: first } : { home: first, away: second },
  }));
  return matches.map((match, index) => {
    const [own, other] = changesEnds(index) ? ['away', 'home'] : ['home', 'away'];
    return { ...match, own, goalsFor: match.score[own], goalsAgainst: match.score[other] };
  });
}

async function reportWins(name: string, first: Entrant, second: Entrant, least: number, most: number, count?: number) {
  const matches = await pairing(first, second, count);
  const score = ['goalsFor', 'goalsAgainst']
    .map((goals) => mean(matches, (match) => match[goals]).toFixed(1))
    .join('-');
  reportShare(
    name,
    shareOf(matches, (match) => match.goalsFor > match.goalsAgainst),
    least,
    most,
    ` (mean ${score})`,
  );
}

async function reportEquals(level: (typeof LEVELS)[number]) {
  const entrant = { level };
  const matches = await pairing(entrant, entrant);
  const goals = playsOf(matches, 'goal');
  const overtimes = shareOf(matches, (match) => match.overtime);
  const perMatch = goals.length / matches.length - overtimes;
  const name = `${level} v ${level}:`;
  report(`${name} goals a match`, perMatch.toFixed(2), { text: '4.2 to 6.2', met: perMatch >= 4.2 && perMatch <= 6.2 });
  reportShare(`${name} level after five minutes`, overtimes, 12, 24);

  reportShare(
    `${name} home wins`,
    shareOf(matches, ({ score }) => score.home > score.away),
    44,
    56,
  );
  reportShare(
    `${name} goals with an assist`,
    shareOf(goals, (goal) => goal.assists.length > 0),
    50,
    100,
  );
  reportShare(
    `${name} own goals`,
    shareOf(goals, (goal) => goal.ownGoal),
    0,
    8,
  );
  const shares = SKATERS.map((slot) => shareOf(goals, (goal) => goal.slot === slot));
  report(`${name} % of goals by ${SKATERS.join(', ')}`, shares.map((share) => (100 * share).toFixed(1)).join(', '), {
    text: 'at most 60 each, and all score',
    met: shares.every((share) => share > 0 && share <= 0.6),
  });
  const dead = playsOf(matches, 'deadPuck').length / matches.length;
  report(`${name} face-offs for a dead or held puck`, dead.toFixed(2), { text: 'under 3 a match', met: dead < 3 });
  report(`${name} shots a match`, (perMatch + playsOf(matches, 'save').length / matches.length).toFixed(1));
  report(`${name} goals shot first time`, percent(shareOf(goals, (goal) => goal.oneTimer)));
  const largest = Math.max(...goals.map((goal) => goal.clip));
  report(`${name} bytes in a clip, mean and most`, `${mean(goals, (goal) => goal.clip).toFixed(0)}, ${largest}`, {
    text: 'at most 10,000',
    met: largest <= 10_000,
  });
}

async function reportStyles() {
  const lines = { defence: ['LD', 'RD'], centre: ['C'], wings: ['LW', 'RW'] };
  const lineOfStyle = { wings: 'wings', centre: 'centre', defensive: 'defence' };
  let balanced: Record<string, number> = {};
  for (const style of STYLES) {
    const matches = await pairing({ level: 'medium', style }, { level: 'medium' }, matchesToPlay(50));
    const shots = matches.flatMap(({ plays, own }) =>
      plays.filter(({ kind, side }) => side === own && (kind === 'goal' || kind === 'save')),
    );
    const shares = Object.fromEntries(
      Object.entries(lines).map(([line, slots]) => [line, shareOf(shots, (shot) => slots.includes(shot.slot))]),
    );
    if (style === 'balanced') balanced = shares;
    const line = lineOfStyle[style];
    report(
      `style ${style}: shots by defence, centre, wings`,
      Object.values(shares).map(percent).join(', '),
      line && { text: `${line} 10 points over balanced`, met: shares[line] >= balanced[line] + 0.1 },
    );
    const score = ['goalsFor', 'goalsAgainst'].map((goals) => mean(matches, (match) => match[goals]).toFixed(1));
    report(`style ${style}: mean score against balanced`, score.join('-'));
  }
}

for (const level of LEVELS) if (isWanted(level)) await reportEquals(level);
if (isWanted('levels')) {
  await reportWins('hard beats medium', { level: 'hard' }, { level: 'medium' }, 75, 100);
  await reportWins('medium beats easy', { level: 'medium' }, { level: 'easy' }, 75, 100);
}
if (isWanted('beginner')) {
  await reportWins('a beginner beats easy', { level: 'beginner' }, { level: 'easy' }, 40, 80);
  await reportWins('a beginner beats hard', { level: 'beginner' }, { level: 'hard' }, 0, 15);
}
if (isWanted('idle')) {
  await reportWins(
    'easy beats someone who presses nothing',
    { level: 'easy' },
    { level: 'idle' },
    90,
    100,
    matchesToPlay(100),
  );
}
if (isWanted('ratings')) {
  const [best, weakest] = [BEST_RATING, WEAKEST_RATING].map((rating): Entrant => ({ level: 'medium', rating }));
  await reportWins('the best squad beats the weakest', best, weakest, 60, 80);
}
if (isWanted('styles')) await reportStyles();
