import { describe, expect, test } from 'vitest';
import { COMBINATIONS } from '../../../core/combinations/book.ts';
import { rivalOf } from '../../../core/combinations/rivals.ts';
import duel from '../match/support/duel.ts';
import tryCombination from '../match/support/set-piece.ts';

/** Each is played at about even odds or better, so that any sixteen seeds give a goal. */
const TRIES = 16;
const goalsOf = (name, opposition) =>
  Array.from({ length: TRIES }, (_, seed) => tryCombination({ name, seed, opposition })[0]).filter(Boolean);

test('the book has at least fifteen combinations', () => {
  expect(COMBINATIONS.length).toBeGreaterThanOrEqual(15);
});

describe.each(COMBINATIONS)('%s', (name) => {
  test('is played with keys and human timing, is named, and has a defence', () => {
    const named = goalsOf(name, 'none').filter(({ combination }) => combination === name).length;
    expect(named).toBeGreaterThanOrEqual(3);
    expect(goalsOf(name, 'stopper').length).toBeLessThan(named);
  });
});

test("a club's repertoire and weakness follow from its name", () => {
  const [owls, again, foxes] = ['Pond Owls', 'Pond Owls', 'Foxes'].map((name) => rivalOf({ nation: null, name }));
  expect(again).toEqual(owls);
  expect(foxes).not.toEqual(owls);
});

test('a club scores by its repertoire even at Easy', () => {
  const team = { nation: null, name: 'Frostvik Owls' };
  const goals = [1, 2, 3, 4]
    .flatMap((seed) => duel({ first: { level: 'easy', team }, second: { level: 'easy' }, seed }).plays)
    .filter(({ kind, side }) => kind === 'goal' && side === 'home');
  const known = goals.filter(({ combination }) => rivalOf(team).repertoire.includes(combination));
  expect(known.length).toBeGreaterThanOrEqual(2);
});
