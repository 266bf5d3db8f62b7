import { describe, expect, test } from 'vitest';
import { builtInPlan } from '../../../core/tournament/plan/built-in.ts';
import { revert } from '../../../db/changes.ts';
import { drawRound, orderTie, setPlan } from '../../../electron/services/desk/plans.ts';
import { deskOf, numbered, pairOf } from '../../support/desk.ts';
import { OPEN } from '../../support/plans.ts';
import { SOCHI_GAMES, SOCHI_PLACES, SOCHI_RANKS, SOCHI_SEEDS } from '../../support/sochi.ts';

const only = (phase) => ({ phases: [{ name: 'Cup', ...phase }] });
const seedsOf = ({ home, away }) => [home.seed, away.seed].sort((a, b) => a - b).join('-');

test('the 2014 Olympics give their published ranks and places', () => {
  const { view, type } = deskOf(SOCHI_SEEDS, builtInPlan('olympics', 12));
  const codeOf = ({ seed }) => SOCHI_SEEDS[seed - 1];
  for (const [index, { home, away, score, decided }] of SOCHI_GAMES.entries()) {
    if (index === 18) expect(view().phases[1].berths.map(({ entrant }) => codeOf(entrant))).toEqual(SOCHI_RANKS);
    const game = view().next.find((open) =>
      [open.home, open.away].every((side) => [home, away].includes(codeOf(side))),
    );
    const first = [game.home, game.away].sort((a, b) => (a.team.name < b.team.name ? -1 : 1))[0];
    type(game, ...(codeOf(first) === home ? score : score.toReversed()), { decided });
  }
  expect(view().places.map(({ entrant }) => codeOf(entrant))).toEqual(SOCHI_PLACES);
  expect(view().places.map(({ medal }) => medal ?? null)).toEqual(['gold', 'silver', 'bronze', ...Array(9).fill(null)]);
});

test('an open for 27 reads its carried games, shares third place, and places everyone', () => {
  const { db, view, phase, playOut } = deskOf(numbered(27), OPEN);
  playOut();
  const finalA = phase('Final A');
  expect(new Set(finalA.fixtures.map(({ round }) => round)).size).toBe(8);
  expect(finalA.fixtures).toHaveLength(64);
  expect(finalA.groups[0].standings.map(({ played }) => played)).toEqual(Array(16).fill(15));
  expect(db.prepare('SELECT count(*) FROM matches').pluck().get()).toBe(view().fixtures.length);
  expect(view().places.map(({ entrant }) => entrant.team.name)).toEqual(numbered(27));
  expect(
    view()
      .places.map(({ place }) => place)
      .slice(0, 6),
  ).toEqual([1, 2, 3, 3, 5, 6]);
  expect(view().places.filter(({ medal }) => medal)).toHaveLength(4);
});

describe('a knockout', () => {
  test('of 16 is the standard bracket, and of 11 gives the best five a bye', () => {
    const pairs = (size) =>
      deskOf(numbered(size), only({ kind: 'knockout' }))
        .view()
        .fixtures.map(seedsOf);
    expect(pairs(16)).toEqual(['1-16', '8-9', '4-13', '5-12', '2-15', '7-10', '3-14', '6-11']);
    expect(pairs(11)).toEqual(['8-9', '7-10', '6-11', '4-5']);
  });

  test('crosses two groups', () => {
    const from = { phase: 'Groups', places: [1, 4] };
    const phases = [
      { name: 'Groups', kind: 'groups', groups: 2 },
      { name: 'Cup', kind: 'knockout', from },
    ];
    const berth = ({ origin }) => `${origin.number}${origin.group}`;
    const first = deskOf(numbered(10), { phases })
      .phase('Cup')
      .bracket.filter(({ stage }) => stage === 'quarterfinal');
    expect(first.map(({ home, away }) => `${berth(home)} ${berth(away)}`).sort()).toEqual([
      '1A 4B',
      '1B 4A',
      '2A 3B',
      '2B 3A',
    ]);
  });

  test('that reseeds gives the best left the worst left', () => {
    const { view, playOut } = deskOf(numbered(8), only({ kind: 'knockout', reseed: true }));
    playOut(undefined, (game) => seedsOf(game) === '2-7');
    expect(
      view()
        .fixtures.filter(({ stage }) => stage === 'semifinal')
        .map(seedsOf),
    ).toEqual(['1-7', '3-4']);
  });

  test('plays its bronze game before the final on one computer', () => {
    const { view, favouritesWin } = deskOf('ABCD', only({ kind: 'knockout' }));
    favouritesWin('semifinal');
    expect(view().next.map(({ stage }) => stage)).toEqual(['bronze', 'final']);
  });
});

describe('a double elimination', () => {
  test.each([2, 5, 8, 13])('of %i is won by the unbeaten side, and everyone else loses twice', (size) => {
    const { view, playOut } = deskOf(numbered(size), only({ kind: 'double-elimination' }));
    playOut();
    expect(view().podium.gold.seed).toBe(1);
    expect(view().fixtures).toHaveLength(2 * size - 2);
  });

  test('plays the final again when the unbeaten side loses it', () => {
    const { view, playOut } = deskOf(numbered(4), only({ kind: 'double-elimination' }));
    playOut(undefined, ({ stage }) => stage === 'final');
    expect(
      view()
        .fixtures.slice(-2)
        .map(({ stage }) => stage),
    ).toEqual(['final', 'replay']);
    expect(view().podium.gold.seed).toBe(1);
  });
});

describe('a Swiss', () => {
  test('repeats no pair, and gives each bye to the lowest who has had none', () => {
    const { phase, playOut } = deskOf(numbered(9), only({ kind: 'swiss', rounds: 5 }));
    playOut();
    const { fixtures, swiss, groups } = phase('Cup');
    expect(new Set(fixtures.map(seedsOf)).size).toBe(20);
    expect(swiss.byes[0].entrant.seed).toBe(9);
    expect(new Set(swiss.byes.map(({ entrant }) => entrant.seed)).size).toBe(5);
    expect(groups[0].standings.reduce((sum, { points }) => sum + points, 0)).toBe(3 * 25);
  });

  test('keeps a drawn round when an earlier game is corrected', () => {
    const { db, id, view, type } = deskOf(numbered(8), only({ kind: 'swiss' }));
    for (const game of view().next) type(game, 2, 1);
    drawRound(db, id);
    const drawn = view().next.map(pairOf);
    type(view().fixtures[0], 0, 5);
    expect(view().next.map(pairOf)).toEqual(drawn);
  });
});

test('the organiser’s own order settles a tie that nothing else does, until it is undone', () => {
  const { db, id, view, type, table, teamId } = deskOf('AB', { rules: 'table-hockey', ...only({ kind: 'groups' }) });
  type(view().next[0], 1, 1);
  orderTie(db, id, view().phases[0].id, [teamId('B'), teamId('A')], false);
  expect(table()).toEqual(['B 1', 'A 1']);
  revert(db, 'undo');
  expect(table()).toEqual(['A 1', 'B 1']);
});

test('a later phase can be added during the day, and one that has begun cannot change', () => {
  const groups = { name: 'Groups', kind: 'groups', groups: 2 };
  const { db, id, view, playOut } = deskOf(numbered(8), { phases: [groups] });
  playOut();
  setPlan(db, id, { phases: [groups, { name: 'Final', kind: 'knockout', from: { phase: 'Groups', places: [1, 1] } }] });
  expect(view().next.map(seedsOf)).toEqual(['1-2']);
  expect(() => setPlan(db, id, { phases: [{ ...groups, groups: 4 }] })).toThrow(/Groups.*begun/);
});

test.each([
  [{ name: 'B', kind: 'knockout', from: { phase: 'Nowhere', places: [1, 2] } }, /Phase B.*Nowhere/],
  [{ name: 'B', kind: 'knockout', from: { phase: 'A', places: [1, 9] } }, /Phase B.*place 9/],
  [{ name: 'B', kind: 'groups', groups: 4, from: { phase: 'A', places: [1, 5] } }, /Phase B/],
])('a plan that cannot work is refused with its phase: %j', (second, cause) => {
  expect(() => deskOf(numbered(8), { phases: [{ name: 'A', kind: 'groups' }, second] })).toThrow(cause);
});

test('256 may enter, and 257 may not', () => {
  expect(deskOf(numbered(256), only({ kind: 'knockout' })).view().next).toHaveLength(128);
  expect(() => deskOf(numbered(257), only({ kind: 'knockout' }))).toThrow(/256/);
});
