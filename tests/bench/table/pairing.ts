import { seedFrom } from '../../../core/random.ts';
import { report } from '../report.ts';
import { poolFor, SEED } from './pool.ts';

const run = poolFor(new URL('../../core/match/support/duel.ts', import.meta.url));

export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
export const shareOf = (items, test) => items.filter(test).length / items.length;
export const mean = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0) / items.length;
export const playsOf = (matches, kind: string) =>
  matches.flatMap(({ plays }) => plays.filter((play) => play.kind === kind));
const winsIn = (matches) => shareOf(matches, ({ goalsFor, goalsAgainst }) => goalsFor > goalsAgainst);
export const meanScore = (matches) =>
  ['goalsFor', 'goalsAgainst'].map((goals) => mean(matches, (match) => match[goals]).toFixed(1)).join('-');

/** Matches as `first` saw them, with ends changed after each. Every pairing and every `round` of it has its own seeds. */
export function pairing(first, second, count: number, { round = '', ...terms } = {}) {
  return run(count, (index) => ({
    first,
    second,
    own: index % 2 === 0 ? 'home' : 'away',
    seed: seedFrom(SEED, JSON.stringify([first, second]), round, index),
    ...terms,
  }));
}

export function reportShare(name: string, share: number, least: number, most: number, detail = '') {
  const text = least === 0 ? `at most ${most}%` : most === 100 ? `${least}% or more` : `${least}% to ${most}%`;
  report(name, `${percent(share)}${detail}`, { text, met: 100 * share >= least && 100 * share <= most });
}

export function reportWins(name: string, matches, least: number, most: number) {
  reportShare(name, winsIn(matches), least, most, ` of ${matches.length} (${meanScore(matches)})`);
}
