import { expect, test } from 'vitest';
import { readingOf } from '../../../../core/hall/clock.ts';
import { minutesLeft } from '../../../../core/hall/finish.ts';
import { currentTurn, turnsOf } from '../../../../core/hall/turns.ts';
import { seededRandom } from '../../../../core/random.ts';
import { revert } from '../../../../db/changes.ts';
import { withdraw } from '../../../../electron/services/desk/entrants.ts';
import { clearResult } from '../../../../electron/services/desk/results.ts';
import { clocksOf, pressClock } from '../../../../electron/services/hall/clocks.ts';
import { joinEvening } from '../../../../electron/services/hall/evenings.ts';
import { moveGame, setTables } from '../../../../electron/services/hall/turns.ts';
import { deskOf } from '../../../support/desk.ts';
import { eveningOf, groupsAndPlayoff } from '../../../support/hall.ts';
import { contentsOf } from '../../../support/store.ts';

const seedsIn = ({ games }) => games.flatMap(({ home, away }) => [home.seed, away.seed]);
const runningIn = (turns) =>
  turns.slice(1).flatMap((turn, index) => seedsIn(turn).filter((seed) => seedsIn(turns[index]).includes(seed)));

function expectSound(view) {
  for (const { turn, table } of view.next) expect(turn > 0 && table > 0 && table <= view.tables).toBe(true);
  for (const turn of turnsOf(view)) {
    expect(new Set(seedsIn(turn)).size).toBe(2 * turn.games.length);
    expect(new Set(turn.games.map(({ table }) => table)).size).toBe(turn.games.length);
  }
}

test.each([
  [24, 1, 6, 46],
  [24, 1, 12, 23],
  [24, 2, 5, 27],
  [27, 2, 13, 13],
  [13, 1, 4, 20],
  [7, 1, 8, 7],
  [64, 8, 10, 23],
])('%i people in %i groups on %i tables take the fewest turns, %i', (people, groups, tables, fewest) => {
  const evening = eveningOf(people, { tables, plan: groupsAndPlayoff(groups, 2) });
  expectSound(evening.view());
  expect(evening.turns()).toHaveLength(fewest);
});

test('with 24 people on 6 tables nobody sits out more than three turns running', () => {
  const turns = eveningOf(24, { tables: 6 }).turns();
  for (let seed = 1; seed <= 24; seed++) {
    const own = [0, ...turns.filter((turn) => seedsIn(turn).includes(seed)).map(({ number }) => number)];
    expect(Math.max(...own.slice(1).map((turn, index) => turn - own[index] - 1))).toBeLessThanOrEqual(3);
  }
});

test('with a table for each game, people move at most one table along each round', () => {
  const turns = eveningOf(12, { tables: 6 }).turns();
  const tableOf = (turn, seed) => turn.games.find(({ home, away }) => home.seed === seed || away.seed === seed).table;
  for (const [index, turn] of turns.slice(1).entries())
    for (const seed of seedsIn(turn))
      expect(Math.abs(tableOf(turn, seed) - tableOf(turns[index], seed))).toBeLessThanOrEqual(1);
});

test.each(['ABCDE', 'ABCDEF', 'ABCDEFG', 'ABCDEFGHIJKL'])(
  'on one computer nobody of %s plays twice running',
  (teams) => {
    const { next } = deskOf(teams).view();
    expect(runningIn(next.map((game) => ({ games: [game] })))).toEqual([]);
  },
);

test('fewer tables leave the played turns alone, and undo brings the old turns back', () => {
  const { db, id, view, playTurn, turns } = eveningOf(12, { tables: 6 });
  playTurn();
  const [before, first] = [contentsOf(db), turns()[0].games];
  setTables(db, id, 4);
  expectSound(view());
  expect(turns()[0].games).toEqual(first);
  expect(turns()).toHaveLength(1 + 60 / 4);
  revert(db, 'undo');
  expect(contentsOf(db)).toEqual(before);
});

test('a game changes tables with another, and stays there while results come in', () => {
  const { db, type, turns } = eveningOf(8, { tables: 3 });
  const [one, two, three] = turns()[0].games;
  moveGame(db, one.id, 3);
  type(two, 1, 0);
  expect(turns()[0].games.map(({ id }) => id)).toEqual([three.id, two.id, one.id]);
  expect(() => moveGame(db, one.id, 4)).toThrow('no table 4');
});

test.each([1, 2, 3, 4])('whatever happens in evening %i, no table and no person is used twice in a turn', (seed) => {
  const random = seededRandom(seed);
  const any = (list) => list[Math.floor(random() * list.length)];
  const { db, id, view, type } = eveningOf(9 + seed, { tables: 3, plan: groupsAndPlayoff(2, 2, 3) });
  for (let step = 0; view().next.length > 0; step++) {
    const { next, fixtures, entrants } = view();
    const [dice, played] = [random(), fixtures.filter(({ result }) => result?.matchId)];
    if (step === 6) joinEvening(db, id, { name: 'Late' });
    else if (step === 12) withdraw(db, id, any(entrants).team.id, any(['kept', 'annulled', 'forfeited']), true);
    else if (dice < 0.1) setTables(db, id, any([1, 2, 4, 7]));
    else if (dice < 0.15 && played.length > 0 && step < 12) clearResult(db, any(played).id, true);
    else
      type(
        dice < 0.3 ? any(next) : next[0],
        ...any([
          [2, 1],
          [0, 3],
        ]),
      );
    expectSound(view());
  }
  expect(view().finished).toBe(true);
});

test('the length foretold at the start is the number of turns that are played', () => {
  const { view, playAll, turns } = eveningOf(24, { tables: 6, plan: groupsAndPlayoff(4, 4) });
  const { least, most } = minutesLeft(view(), 6);
  playAll();
  expect([least, most]).toEqual([turns().length * 7, turns().length * 7]);
});

test('the clock warns, runs five minutes, waits through a pause, and then starts the next turn', () => {
  const { db, id, turns } = eveningOf(4);
  const at = (seconds) => readingOf(clocksOf(db)[id], seconds * 1000);
  pressClock(db, id, 0);
  expect([at(0), at(20)]).toEqual([
    { stage: 'warning', seconds: 20 },
    { stage: 'playing', seconds: 300 },
  ]);
  pressClock(db, id, 80_000);
  expect(at(999).seconds).toBe(240);
  pressClock(db, id, 1_000_000);
  expect([at(1239).seconds, at(1240).stage]).toEqual([1, 'over']);
  pressClock(db, id, 1_300_000);
  expect(currentTurn(turns(), clocksOf(db)[id]).number).toBe(2);
});
