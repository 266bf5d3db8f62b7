import { createComputer } from '../../../../core/match/computer/computer.ts';
import { createMatch } from '../../../../core/match/match.ts';
import { bySide, bySlot, opponentOf } from '../../../../core/match/sides.ts';
import { seedFrom } from '../../../../core/random.ts';
import { beginner } from './people/beginner.ts';
import { blind } from './people/blind.ts';
import { thinkerWith } from './people/combiner.ts';
import { recipePlayer } from './people/recipe.ts';
import { rodsPlayer } from './people/rods.ts';
import { thinker } from './people/thinker.ts';
import { createProbe } from './probe.ts';

const PEOPLE = {
  idle: blind([]),
  beginner,
  rods: rodsPlayer,
  thinker: thinker(),
  'thinker without aim': thinker({ aims: false }),
  'thinker without timing': thinker({ times: false }),
  'thinker without defence': thinker({ defends: false }),
  'thinker without goalkeeping': thinker({ keepsGoal: false }),
};
/** Sudden death between two who cannot score is given up after this many seconds. */
const LONGEST_OVERTIME = 300;

/** An entrant is plain data, so that it can go to a worker: { person }, { script }, { recipe },
 * { combinations } or { level, ... }. */
function seat({ person, script, recipe, combinations, rating: _, ...computer }, match, side, seed) {
  if (computer.level) return createComputer(match, side, { style: 'balanced', ...computer }, seed);
  if (combinations) return thinkerWith(combinations)(match, side, seed);
  return (script ? blind(script) : recipe ? recipePlayer(recipe) : PEOPLE[person])(match, side, seed);
}

/** One match, told as `first` saw it from the `own` end. A goal's clip is replaced by its size. */
export default function duel({ first, second, seed, own = 'home', minutes = 5, needsWinner = true, probes = false }) {
  const other = opponentOf(own);
  const entrants = { [own]: first, [other]: second };
  const ratings = bySide((side) => {
    const { rating = 50 } = entrants[side];
    return bySlot(() => ({ speed: rating, shot: rating, control: rating, reflexes: rating }));
  });
  const match = createMatch({ seed, minutes, needsWinner, ratings });
  const { home, away } = bySide((side) => seat(entrants[side], match, side, seedFrom(seed, side)));
  const { view } = match;
  const probe = probes ? createProbe(match, own) : null;
  for (let left = (minutes * 60 + LONGEST_OVERTIME) * 500; view.phase !== 'over' && left > 0; left--) {
    const homeControls = home.controls();
    const awayControls = away.controls();
    probe?.before(own === 'home' ? homeControls : awayControls);
    const events = match.step(homeControls, awayControls);
    probe?.after(events);
  }
  const plays = match.record().plays.map((play) => (play.kind === 'goal' ? { ...play, clip: play.clip.length } : play));
  const [goalsFor, goalsAgainst] = [view.score[own], view.score[other]];
  return { own, goalsFor, goalsAgainst, overtime: view.overtime, plays, probed: probe?.found };
}
