import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pick, seededRandom, shuffled } from '../../../core/random.ts';
import { translator } from '../../../core/text/translate.ts';
import { TIE_BREAK_STEPS } from '../../../core/tournament/criteria.ts';
import { recordOf } from '../../../core/tournament/group-record.ts';
import { needSentence } from '../../../core/tournament/outlook/need-sentence.ts';
import { outlooksOf } from '../../../core/tournament/outlook/outlook.ts';
import { outcomeFor } from '../../../core/tournament/result.ts';
import { outcomesOf, RULE_BOOKS, rulesWith } from '../../../core/tournament/rules.ts';
import { roundRobin } from '../../../core/tournament/schedule.ts';
import { entrantsCalled, groupOf, randomResult, tableFor } from './group.ts';
import { REAL_GROUPS } from './real-groups.ts';

function claimsOn(rules, entrants, fixtures, cut) {
  const table = tableFor(rules, entrants, fixtures);
  return outlooksOf(recordOf(rules, fixtures), table, cut).map((outlook, index) => ({ ...table[index], ...outlook }));
}

/** Each team's mark, or the sentence of what it needs. */
function told(games, cut, changes = {}, language = 'en') {
  const { entrants, fixtures } = groupOf(games);
  const rules = rulesWith(changes);
  return Object.fromEntries(
    claimsOn(rules, entrants, fixtures, cut).map(({ entrant, mark, need }) => [
      entrant.team.name,
      need ? needSentence(translator(language), rules, need) : mark,
    ]),
  );
}

describe('named positions', () => {
  test('a team that can be caught on points is through if it has won the game that would decide', () => {
    expect(told('A B 1-0, A C 1-0, A D 1-0, B C 1-0, B E 1-0, D C 1-0, E D 1-0, C E 1-0, A E, B D', 1)).toMatchObject({
      A: 'qualified',
      B: 'out',
    });
  });

  test('no lead in goals is safe while a game among three that may finish level remains', () => {
    const claims = told('A B 20-0, C A 1-0, B C', 1);
    expect(claims.A).toBe('Depends on several other results, or on the scores.');
    expect(claims.B).not.toBe('out');
  });

  test('a lead in goals is safe when the games among the three are all played', () => {
    expect(told('A B 5-0, B C 1-0, C A 1-0, A D 1-0, B D 1-0, C D', 1)).toMatchObject({
      A: 'qualified',
      B: 'out',
      C: 'out',
    });
  });

  test('that lead is not enough while the team it lost to can be level with it alone', () => {
    expect(told('A B 5-0, B C 1-0, C A 1-0, A D 1-0, B D, C D', 1)).toMatchObject({
      A: 'Makes it if C does not beat D in regulation; or if D loses to B in regulation.',
      B: 'out',
    });
  });

  test('on the last day of 2024 each team is told what promotion takes', () => {
    const games = REAL_GROUPS[0].games.split(',').map((game, index) => (index < 12 ? game : game.trim().slice(0, 7)));
    expect(told(games.join(), 2)).toMatchInlineSnapshot(`
      {
        "HUN": "Enough: a win of any kind; or a point if ROU does not beat JPN in regulation; or any result if ITA does not beat KOR in regulation and ROU loses to JPN.",
        "ITA": "Enough: a win in regulation if HUN loses to SLO in regulation; or a win in regulation if HUN loses to SLO and JPN loses to ROU in regulation. Other results or scores may also do. No chance with less than a win of any kind.",
        "JPN": "out",
        "KOR": "out",
        "ROU": "Enough: a win in regulation if ITA does not beat KOR in regulation and HUN loses to SLO; or a win of any kind if ITA loses to KOR and HUN loses to SLO in regulation. No chance with less than a win of any kind.",
        "SLO": "qualified",
      }
    `);
    expect(told(games.join(), 2, {}, 'ru').HUN).toMatchInlineSnapshot(
      `"Достаточно любой победы; или одного очка, если ROU не обыграет команду «JPN» в основное время; или любого результата, если ITA не обыграет команду «KOR» в основное время и ROU проиграет команде «JPN»."`,
    );
  });

  test('with draws, and two games to go, the need is a number of points', () => {
    expect(told('A B 1-0, C D 1-1, A C, B D, A D, B C', 2, { book: 'table-hockey' }).A).toMatchInlineSnapshot(
      `"Enough: 3 points from two games; or 2 points from two games if D does not beat B; or 2 points from two games if C does not beat B. Other results or scores may also do. No chance with less than 1 point from two games."`,
    );
  });

  test('where the margin decides among three, it is given', () => {
    const claims = told('A B 3-0, C A 1-0, B C', 1, { book: 'table-hockey' });
    expect(claims.B).toBe('Enough: a win by 5. Other results or scores may also do. No chance with less than a win.');
    expect(claims.C).toBe('Enough: a point. Nothing less will do.');
  });

  test('nobody is told what it needs three rounds from the end', () => {
    expect(Object.values(told('A B, C D, A C, B D, A D, B C', 2))).toEqual([null, null, null, null]);
  });
});

function randomRules(random) {
  const book = pick(random, RULE_BOOKS);
  if (random() < 0.6) return rulesWith({ book });
  const [loss, low, high, win] = [0, 1, 2, 3].map(() => pick(random, [0, 1, 2, 3])).sort();
  const points = { win: win === loss ? win + 1 : win, overtimeWin: high, draw: low, overtimeLoss: low, loss };
  return rulesWith({ book, points, tieBreaks: shuffled(random, TIE_BREAK_STEPS).slice(random() * 6) });
}

/** A group near its end. Mostly the last games of the schedule remain, sometimes any. */
function position(seed, teams, gamesLeft) {
  const random = seededRandom(seed);
  const rules = randomRules(random);
  const entrants = entrantsCalled(Array.from({ length: teams }, (_, index) => `T${index}`));
  const schedule = roundRobin(entrants, pick(random, [1, 1, 2]));
  // Now and then some pairs never meet, as in an imported list.
  const games = (random() < 0.3 ? shuffled(random, schedule) : schedule).slice(random() < 0.1 && teams > 3 ? 2 : 0);
  const fixtures = games.map((game, id) => ({
    ...game,
    id,
    result: id < games.length - gamesLeft ? randomResult(random, rules) : null,
  }));
  const cut = pick(
    random,
    [1, 2, 4, 8].filter((size) => size < teams),
  );
  return { random, rules, entrants, fixtures, cut, claims: claimsOn(rules, entrants, fixtures, cut) };
}

/** Plays the group out with the given outcomes, and gives the claims that this ending proves wrong. */
function disproved({ random, rules, entrants, fixtures, cut, claims }, outcomes, tested) {
  const waiting = [...outcomes];
  const ending = fixtures.map((game) =>
    game.result ? game : { ...game, result: randomResult(random, rules, { outcome: waiting.pop(), wild: true }) },
  );
  const table = tableFor(rules, entrants, ending);
  const order = outcomesOf(rules);
  const came = ({ fixtureId, team, atBest }) => {
    const game = ending.find(({ id }) => id === fixtureId);
    return order.indexOf(outcomeFor(game.result, game.home === team ? 'home' : 'away')) >= order.indexOf(atBest);
  };
  return claims.filter(({ entrant, points, goalDifference, mark, need }) => {
    const final = table.find((row) => row.entrant === entrant);
    const gained = final.points - points;
    const margin = final.goalDifference - goalDifference;
    const isEnough = (way) => gained > way.points || (gained === way.points && margin >= (way.margin ?? margin));
    const byAWay = need?.ways.find((way) => isEnough(way) && way.help.every(came));
    // Where no other way is mentioned, those told must be all that there are.
    const isShort = gained < need?.fewestPoints || (need?.hasOtherWays === false && !byAWay);
    const way = byAWay && (byAWay.margin ? 'way by a margin' : `way with ${byAWay.help.length} helps`);
    const claim = mark ?? way ?? (isShort && 'too few');
    if (claim) tested.add(`${claim}${final.tieBreak ? ' in a tie' : ''}`);
    return claim && final.rank <= cut === ['out', 'too few'].includes(claim);
  });
}

function everyEnding(outcomes, games) {
  return games === 0 ? [[]] : everyEnding(outcomes, games - 1).flatMap((rest) => outcomes.map((one) => [one, ...rest]));
}

describe('claims hold when the remaining games are played out', () => {
  test('in every ending of up to four games', () => {
    const tested = new Set();
    const property = fc.property(
      fc.integer(),
      fc.integer({ min: 2, max: 8 }),
      fc.integer({ min: 1, max: 4 }),
      (seed, teams, left) => {
        const group = position(seed, teams, left);
        const open = group.fixtures.filter(({ result }) => !result).length;
        return everyEnding(outcomesOf(group.rules), open).every((outcomes) =>
          Array.from({ length: 5 - open }).every(() => disproved(group, outcomes, tested).length === 0),
        );
      },
    );
    fc.assert(property, { numRuns: 300 });
    for (const claim of [
      'qualified',
      'out',
      'too few',
      'way with 0 helps',
      'way with 1 helps',
      'way with 2 helps',
      'way by a margin',
    ])
      expect(tested).toContain(`${claim} in a tie`);
  });

  test.each(Array.from({ length: 31 }, (_, index) => index + 2))('in random endings for %i teams', (teams) => {
    const property = fc.property(fc.integer(), (seed) => {
      const group = position(
        seed,
        teams,
        teams <= 8 ? 2 * Math.floor(teams / 2) : [3, 6, 9, teams][Math.abs(seed) % 4],
      );
      for (let ending = 0; ending < (teams <= 8 ? 150 : 8); ending += 1)
        expect(disproved(group, [], new Set())).toEqual([]);
    });
    fc.assert(property, { numRuns: 4 });
  });

  test('every team of a small group is marked or told its need in the last two rounds', () => {
    const { entrants, fixtures } = groupOf(REAL_GROUPS[2].games);
    const lastTwo = roundRobin(entrants, 1).filter(({ round }) => round > 5);
    const isLeft = (game) =>
      lastTwo.some(({ home, away }) => [home, away].every((team) => team === game.home || team === game.away));
    const claims = claimsOn(
      rulesWith(),
      entrants,
      fixtures.map((game) => (isLeft(game) ? { ...game, result: null } : game)),
      4,
    );
    expect(claims.filter(({ mark, need }) => (mark === null) === (need === null))).toEqual([]);
    expect(claims.some(({ need }) => need?.games === 2)).toBe(true);
  });
});
