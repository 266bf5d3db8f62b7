import { pick, seededRandom, seedFrom } from '../random.ts';
import { fold } from '../text/fold.ts';
import type { Kit, KitPattern } from './kit.ts';
import type { TeamFields } from './team.ts';

/** Base, trim and accent that go well together. */
export const CLUB_COLOURS: readonly Omit<Kit, 'pattern'>[] = [
  ['#0b6e4f', '#ffffff', '#f2b705'],
  ['#f26a1b', '#16181d', '#ffffff'],
  ['#5b2a9d', '#f2b705', '#ffffff'],
  ['#0e8f9c', '#10233f', '#ffffff'],
  ['#7a1230', '#8fc7f2', '#ffffff'],
  ['#1c1f26', '#f2b705', '#ffffff'],
  ['#6cb8ee', '#10233f', '#ffffff'],
  ['#1d4fd1', '#ffffff', '#f26a1b'],
  ['#d6247c', '#1c1f26', '#ffffff'],
  ['#8cc63f', '#10233f', '#ffffff'],
  ['#c62828', '#f4e9cf', '#1c1f26'],
  ['#f2b705', '#7a1230', '#ffffff'],
  ['#10233f', '#3fd0b6', '#ffffff'],
  ['#f4e9cf', '#0b6e4f', '#c62828'],
  ['#5d6b7a', '#ff8a3d', '#ffffff'],
  ['#b79cf0', '#2d1a5c', '#ffffff'],
].map(([base = '', trim = '', accent = '']) => ({ base, trim, accent }));

/** The other patterns are earned in the locker room. */
export const CLUB_PATTERNS = ['plain', 'hem', 'yoke', 'sleeves', 'hoops', 'chevron'] as const satisfies KitPattern[];

/**
 * A team known only by what somebody typed: a code such as GER, or any name. The name settles its crest and pattern;
 * `turn` walks through the colours, so that teams made one after another never look alike.
 */
export function teamCalled(codeOrName: string, turn: number): TeamFields {
  const crest = seedFrom('team', fold(codeOrName));
  const colours = CLUB_COLOURS[turn % CLUB_COLOURS.length];
  if (!colours) throw new RangeError('A turn is a whole number from 0');
  return {
    code: /^\p{Lu}{2,4}$/u.test(codeOrName) ? codeOrName : null,
    name: codeOrName,
    nation: null,
    namedAfter: null,
    crest,
    kit: { ...colours, pattern: pick(seededRandom(crest), CLUB_PATTERNS) },
  };
}

/** The colours of a person who wears no team's. */
export function personKit(name: string): Kit {
  return teamCalled(name, seedFrom('person', fold(name))).kit;
}
