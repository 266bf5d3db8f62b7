import type { CombinationName } from '../combinations/book.ts';
import { Demonstrator } from '../combinations/demonstrator.ts';
import { type Computer, createComputer } from '../match/computer/computer.ts';
import type { Practice } from '../match/practice.ts';
import type { Level } from '../match/setup.ts';
import type { Random } from '../random.ts';
import { arrange, type Opposition } from './arrange.ts';
import { judgeCombination } from './judge.ts';
import type { Stage } from './results.ts';
import type { Attempt, Exercise } from './session.ts';

const STAGE_RULES: Record<Stage, Pick<Exercise, 'limits' | 'pace'> & { opposition: Opposition }> = {
  watch: { limits: {}, pace: 0.5, opposition: 'none' },
  slow: { limits: { attempts: 5, points: 3 }, pace: 0.4, opposition: 'none' },
  atSpeed: { limits: { attempts: 5, points: 3 }, pace: 1, opposition: 'none' },
  defended: { limits: { attempts: 12, points: 2 }, pace: 1, opposition: 'all' },
};
const DEFENCE: Level = 'easy';
/** How late the ghost sees the table, in seconds: up to twice this, so that one take differs from another. */
const GHOST_REACTION = 0.1;
/** From the first touch, in seconds. */
const PATIENCE = 9;

export function lessonOf(name: CombinationName, stage: Stage): Exercise {
  const { opposition, ...rules } = STAGE_RULES[stage];
  return {
    ...rules,
    pause: 1.5,
    isRehearsed: stage === 'watch',
    deal(table, random) {
      const attempt = attemptAt(table, name, opposition);
      if (stage === 'defended') return { ...attempt, opponent: opponentAt(table, DEFENCE, random) };
      if (stage !== 'watch') return attempt;
      const hand = { reaction: GHOST_REACTION * (1 + random()), wobble: 0, random };
      return { ...attempt, ghost: new Demonstrator(table.view, name, 'home', hand) };
    },
  };
}

export function attemptAt(table: Practice, name: CombinationName, opposition: Opposition): Attempt {
  arrange(table, name, opposition);
  return {
    combination: name,
    judge(events) {
      const isStalled = table.view.seconds - (table.spells()[0]?.beganAt ?? Infinity) > PATIENCE;
      return judgeCombination(table, name, events) ?? (isStalled ? 'timeUp' : null);
    },
  };
}

export function opponentAt(table: Practice, level: Level, random: Random): Computer {
  return createComputer(table, 'away', { level, style: 'balanced' }, Math.floor(random() * 2 ** 31));
}
