import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { translator } from '../../../core/text/translate.ts';
import { tieBreakSentence } from '../../../core/tournament/explanation.ts';
import { BOOKS, RULE_BOOKS, rulesWith } from '../../../core/tournament/rules.ts';
import { roundRobin } from '../../../core/tournament/schedule.ts';
import { entrantsCalled, groupOf, randomResult, tableFor } from './group.ts';
import { REAL_GROUPS } from './real-groups.ts';

function tableOf(games, rules = {}, seeding = undefined) {
  const { entrants, fixtures } = groupOf(games, seeding);
  return tableFor(rulesWith(rules), entrants, fixtures);
}
const orderOf = (table) => table.map(({ entrant }) => entrant.team.name).join(' ');
const why = (table, name, language = 'en') =>
  tieBreakSentence(
    translator(language),
    table.find(({ entrant }) => entrant.team.name === name),
  );

describe('real groups', () => {
  test.each(REAL_GROUPS)('$name comes out as published, whatever the seeding', ({ games, table }) => {
    const published = table.split(',').map((row) => row.trim());
    const teams = published.map((row) => row.split(' ')[0]);
    for (const seeding of [teams, teams.toReversed()]) {
      const rows = tableOf(games, {}, seeding).map(
        (row) => `${row.entrant.team.name} ${row.played} ${row.points} ${row.goalsFor}-${row.goalsAgainst}`,
      );
      expect(rows).toEqual(published);
    }
  });

  test('Italy is told why the best goal difference left it third in 2024', () => {
    const table = tableOf(REAL_GROUPS[0].games);
    expect(why(table, 'ITA')).toBe(
      'Level on 9 points with SLO and ROU. Ranked by points in the games among the 3: SLO 6, ITA 3, ROU 0.',
    );
    expect(why(table, 'ITA', 'ru')).toContain('по очкам в матчах этих 3 команд между собой: SLO 6, ITA 3, ROU 0.');
    expect(table[2].tieBreak.table.map((row) => [row.played, row.goalsFor, row.goalsAgainst])).toEqual([
      [2, 8, 1],
      [2, 6, 3],
      [2, 2, 12],
    ]);
    expect(why(table, 'HUN')).toBeNull();
  });
});

describe('IIHF ties', () => {
  test.each([
    {
      name: 'two level teams are parted by their game, not by goal difference',
      games: 'B A 1-0, A C 9-0, A D 9-0, B C 1-0, D B 1-0, C D 1-0',
      order: 'B A C D',
      team: 'A',
      step: 'Ranked by points head to head: B 3, A 0.',
    },
    {
      name: 'two that split their games go on to the goal difference in them',
      games: 'A B 1-0, B A 3-0',
      order: 'B A',
      team: 'A',
      step: 'Ranked by goal difference head to head: B +2, A −2.',
    },
    {
      name: 'three level on goal difference among them are parted by goals among them',
      games: 'A B 1-0, B C 3-2, C A 5-4',
      order: 'C A B',
      team: 'B',
      step: 'Ranked by goals scored in the games among the 3: C 7, A 5, B 3.',
    },
    {
      name: 'once only two of three are level their game decides, though its loser scored more',
      games: 'A B 2-0, B C 7-4, C A 1-0',
      order: 'A B C',
      team: 'B',
      step: 'among the 3: A +1, B +1, C −2. Then by points head to head: A 3, B 0.',
    },
    {
      name: 'three that lead and are level in everything look to the team just below',
      games: 'A B 1-0, B C 1-0, C A 1-0, A D 1-0, B D 2-0, C D 3-0, A E 9-0, B E 1-0, C E 1-0, D E 1-0',
      order: 'C B A D E',
      team: 'A',
      step: 'Ranked by goal difference against D: C +3, B +2, A +1.',
    },
    {
      name: 'three that trail look to the team just above, not to the leader',
      games: `A B 1-0, B C 1-0, C A 1-0, D A 3-0, D B 2-0, D C 1-0, E A 1-0, E B 2-0, E C 3-0, E D 1-0`,
      order: 'E D C B A',
      team: 'A',
      step: 'Ranked by goal difference against D: C −1, B −2, A −3.',
    },
    {
      name: 'level against the closest outsider too, they look to the next',
      games: `A B 1-0, B C 1-0, C A 1-0, D A 1-0, D B 1-0, D C 1-0, E A 1-0, E B 3-2, E C 2-1, E D 1-0`,
      order: 'E D B C A',
      team: 'C',
      step: 'Ranked by goals scored against E: B 2, C 1, A 0.',
    },
    {
      name: 'seeding parts those that nothing else does',
      games: 'A B 1-0, B C 1-0, C A 1-0',
      order: 'A B C',
      team: 'C',
      step: 'Ranked by seeding: A 1, B 2, C 3.',
    },
    {
      name: 'before the level teams have met, fewer games played comes first',
      games: 'A C 9-0, D A 2-0, B C 1-0, A B, B D, C D',
      order: 'D B A C',
      team: 'A',
      step: 'Games among them are still to be played. Ranked by fewer games played: B 1, D 1, A 2.',
    },
  ])('$name', ({ games, order, team, step }) => {
    const table = tableOf(games);
    expect(why(table, team)).toContain(step);
    expect(orderOf(table)).toBe(order);
  });

  test('of four level teams, three that stay level keep the games among all four', () => {
    // Among the four, D has most points and the others have 4 each.
    const table = tableOf(`A B 5-0, B C 1-0, C A 1-0, D A 9-8 OT, D B 1-0 OT, D C 3-2 OT,
      A E 1-0, B E 1-0, C E 1-0, E D 1-0 OT`);
    expect(table.slice(0, 4).map(({ points }) => points)).toEqual([7, 7, 7, 7]);
    expect(why(table, 'C')).toContain('Then by goal difference in the games among the 4: A +3, C −1, B −5.');
    expect(orderOf(table)).toBe('D A C B E');
  });
});

describe('other rules', () => {
  test('under table hockey rules two of three that stay level go on to goals among the three', () => {
    expect(orderOf(tableOf('A B 2-0, B C 7-4, C A 1-0', { book: 'table-hockey' }))).toBe('B A C');
  });

  test('under table hockey rules two that drew are parted by overall goal difference', () => {
    const table = tableOf('A B 2-2, A C 1-0, B C 4-0', { book: 'table-hockey' });
    expect(table.map(({ points }) => points)).toEqual([3, 3, 0]);
    expect(why(table, 'A')).toContain('Ranked by goal difference in all games: B +4, A +1.');
  });

  test("an organiser's own points and order of tie-breaks are followed", () => {
    const points = { ...BOOKS.iihf.points, win: 5, loss: 1 };
    const table = tableOf('A B 2-0, B C 6-3, C A 2-0', { points, tieBreaks: ['goals', 'pointsAmong'] });
    expect(table.map((row) => row.points)).toEqual([6, 6, 6]);
    expect(orderOf(table)).toBe('B C A');
  });

  test('points that reward a worse result are refused', () => {
    expect(() => rulesWith({ points: { ...BOOKS.iihf.points, overtimeLoss: 3 } })).toThrow(/fewer points/);
  });
});

test.each(Array.from({ length: 31 }, (_, index) => index + 2))(
  'with %i teams the table adds up, explains every tie and ignores the order of the games',
  (teams) => {
    const property = fc.property(
      fc.integer(),
      fc.constantFrom(...RULE_BOOKS),
      fc.constantFrom(1, 2),
      (seed, book, rounds) => {
        const random = seededRandom(seed);
        const rules = rulesWith({ book });
        const entrants = entrantsCalled(Array.from({ length: teams }, (_, index) => `T${index}`));
        const share = random() < 0.5 ? 1 : random();
        const games = roundRobin(entrants, rounds).map((game) => ({
          ...game,
          result: random() < share ? randomResult(random, rules) : null,
        }));
        const table = tableFor(rules, entrants, games);
        const total = (field) => table.reduce((sum, row) => sum + row[field], 0);
        expect(new Set(table.map((row) => row.entrant)).size).toBe(teams);
        expect(total('points')).toBe(games.filter((game) => game.result).length * rules.points.win);
        expect(total('goalsFor')).toBe(total('goalsAgainst'));
        expect(table.map((row) => row.points)).toEqual(table.map((row) => row.points).sort((a, b) => b - a));
        const rankOf = (entrant) => table.find((row) => row.entrant === entrant).rank;
        for (const row of table) {
          expect(row.tieBreak !== null).toBe(table.some((other) => other !== row && other.points === row.points));
          const values = row.tieBreak?.steps.at(-1).values ?? [];
          const own = values.findIndex(({ entrant }) => entrant === row.entrant);
          // The last step named sets the team apart, and agrees with the table.
          for (const [index, { entrant, value }] of values.entries())
            if (index !== own)
              expect([value === values[own].value, rankOf(entrant) < row.rank]).toEqual([false, index < own]);
        }
        expect(orderOf(tableFor(rules, entrants, shuffled(random, games)))).toBe(orderOf(table));
      },
    );
    fc.assert(property, { numRuns: teams < 8 ? 30 : 4 });
  },
);
