// The rest of how the computer plays, beside the ladder: its manners, ratings and styles.
//
// Method: five-minute matches on the real table with sudden death, with ends changed after each. The best squad has every
// rating at the game's highest and the weakest at its lowest, both played by medium. Each style plays balanced, at medium.
// A goal is an own goal if a defending skater moved into a puck that was not going in and sent it in.
// Flags: --seed N, --matches N, --threads N, --only easy,medium,hard,beginner,idle,ratings,styles.
import { BEST_RATING, LEVELS, STYLES, WEAKEST_RATING } from '../../core/match/setup.ts';
import { report } from './report.ts';
import { mean, meanScore, pairing, percent, playsOf, reportShare, reportWins, shareOf } from './table/pairing.ts';
import { isWanted, matchesToPlay } from './table/pool.ts';

async function reportEquals(level: (typeof LEVELS)[number]) {
  const matches = await pairing({ level }, { level }, matchesToPlay(400));
  const goals = playsOf(matches, 'goal');
  const name = `${level} v ${level}:`;
  const homeWins = ({ own, goalsFor, goalsAgainst }) => (own === 'home') === goalsFor > goalsAgainst;
  reportShare(`${name} home wins`, shareOf(matches, homeWins), 44, 56);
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
  reportShare(
    `${name} goals by the centre`,
    shareOf(goals, (goal) => goal.slot === 'C'),
    0,
    60,
  );
  const dead = playsOf(matches, 'deadPuck').length / matches.length;
  report(`${name} face-offs for a dead or held puck`, dead.toFixed(2), { text: 'under 3 a match', met: dead < 3 });
  report(`${name} shots a match`, ((goals.length + playsOf(matches, 'save').length) / matches.length).toFixed(1));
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
    report(`style ${style}: mean score against balanced`, meanScore(matches));
  }
}

for (const level of LEVELS) if (isWanted(level)) await reportEquals(level);
if (isWanted('beginner'))
  reportWins(
    'a beginner beats hard',
    await pairing({ person: 'beginner' }, { level: 'hard' }, matchesToPlay(100)),
    0,
    15,
  );
if (isWanted('idle'))
  reportWins(
    'easy beats someone who presses nothing',
    await pairing({ level: 'easy' }, { person: 'idle' }, matchesToPlay(100)),
    90,
    100,
  );
if (isWanted('ratings')) {
  const [best, weakest] = [BEST_RATING, WEAKEST_RATING].map((rating) => ({ level: 'medium', rating }));
  reportWins('the best squad beats the weakest', await pairing(best, weakest, matchesToPlay(400)), 60, 80);
}
if (isWanted('styles')) await reportStyles();
