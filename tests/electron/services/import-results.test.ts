import { describe, expect, test } from 'vitest';
import { revert } from '../../../db/changes.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { withdraw } from '../../../electron/services/desk/entrants.ts';
import { createTournament } from '../../../electron/services/desk/tournaments.ts';
import { gamesOf, importResults, preview, problemsOf, workbook } from '../../support/importing.ts';
import { contentsOf, freshDb } from '../../support/store.ts';

const results = { kind: 'results' };
const HEADER = 'home,away,score\n';
const datesOf = (db) => db.prepare('SELECT played_at FROM matches ORDER BY id').pluck().all();
const cup = (db, teams, rules) =>
  createTournament(db, { name: 'Cup', entrants: teams.map((team) => ({ team })), rules });

test.each(
  Object.entries({
    'goals and a word':
      'home,away,home_goals,away_goals,decided\nCAN,USA,3,2,overtime\nRUS,SWE,1,2,shootout\nFIN,CZE,4,0,',
    'a score with marks': `${HEADER}Canada,United States,3-2 OT\nRussia,Sweden,1 – 2 (SO)\nFinland,Czech Republic,4:0`,
    Russian: 'Хозяева;Гости;Счёт\nКанада;США;3:2 (1:0, 1:2, 0:0, 1:0) ОТ\nРоссия;Швеция;1:2Б\nФинляндия;Чехия;4:0',
    'marks with the goals': 'Visitor,Away Score,Home,Home Score\nUSA,2,CAN,3 OT\nSWE,2SO,RUS,1\nCZE,0,FIN,4',
    'marks under no header': 'home,away,score,\nCAN,USA,3-2,OT\nRUS,SWE,1-2,GWS\nFIN,CZE,4-0,',
    'marks in the status': 'home,away,score,status\nCAN,USA,3-2,Final/OT\nRUS,SWE,1-2,Final/SO\nFIN,CZE,4-0,Final',
    'marks in a second score': 'home,away,hg,ag,result\nCAN,USA,3,2,3-2 OT\nRUS,SWE,1,2,1-2 SO\nFIN,CZE,4,0,4-0',
    'ticks for OT and SO': 'home,away,score,OT,SO\nCAN,USA,3-2,yes,no\nRUS,SWE,1-2,TRUE,TRUE\nFIN,CZE,4-0,0,0',
  }),
)('overtime and shoot-outs are read from %s', async (_, file) => {
  const db = freshDb();
  await importResults(db, file);
  expect(gamesOf(db)).toEqual([
    'Group: CAN 3-2 USA (overtime)',
    'Group: RUS 1-2 SWE (shoot-out)',
    'Group: FIN 4-0 CZE',
  ]);
});

describe('dates', () => {
  const dated = (...dates) =>
    `home,away,score,date\n${dates.map((date, row) => `CAN,T${row},1-0,"${date}"`).join('\n')}`;

  test('the third of February is read in every spelling', async () => {
    const db = freshDb();
    const numbers = [
      '2014-02-03',
      '2014/2/3',
      '2014-02-03T21:00:00Z',
      '03.02.2014',
      '3.2.14 19:30',
      '20140203',
      '41673',
    ];
    const words = ['3 Feb 2014', 'Monday, February 3, 2014', '3-Feb-14', '3 февраля 2014 г.'];
    await importResults(db, dated(...numbers, ...words));
    expect(new Set(datesOf(db))).toEqual(new Set(['2014-02-03']));
  });

  test('02/03/2014 needs another date, or the user, to tell its order', async () => {
    await expect(importResults(freshDb(), dated('02/03/2014'))).rejects.toThrow('day or the month first');
    for (const [file, options, day] of [
      [dated('02/03/2014', '02/14/2014'), {}, '2014-02-03'],
      [dated('02/03/2014', '14/03/2014'), {}, '2014-03-02'],
      [dated('02/03/2014'), { dateOrder: 'mdy' }, '2014-02-03'],
    ]) {
      const db = freshDb();
      await importResults(db, file, options);
      expect(datesOf(db)[0]).toBe(day);
    }
  });

  test('a workbook’s date is a day, but a score that became a date is refused', async () => {
    const db = freshDb();
    const day = new Date('2014-02-03');
    const games = (score) =>
      workbook({
        Games: [
          ['Home', 'Away', 'Score', 'Date'],
          ['CAN', 'USA', score, day],
        ],
      });
    await expect(importResults(db, await games(day))).rejects.toThrow('turned this score into the date');
    await importResults(db, await games('3-2'));
    expect(datesOf(db)).toEqual(['2014-02-03']);
  });
});

test.each([
  ['CAN,USA,2,2,', /^Row 3, column “ag”: Under IIHF rules a game cannot end in a draw/],
  ['CAN,USA,4,2,OT', /^Row 3, column “ag”: .*overtime/i],
  ['CAN,USA,,2,', /^Row 3, column “hg”: The cell is empty/],
  ['CAN,USA,-1,2,', /^Row 3, column “hg”: “-1” is not a number of goals/],
  ['CAN,USA,1,2,maybe', /^Row 3, column “decided”: “maybe”/],
  ['CAN,canada,1,2,', /^Row 3, column “away”: Canada cannot play itself/],
  [',USA,1,2,', /^Row 3, column “home”: The cell is empty/],
  ['GER,RUS,1,0,', /^Row 3, column “away”: This repeats row 2/],
])('the row %s stops the whole file', async (row, message) => {
  const db = freshDb();
  const before = contentsOf(db);
  await expect(importResults(db, `home,away,hg,ag,decided\nGER,RUS,1,0,\n${row}`)).rejects.toThrow(message);
  expect(contentsOf(db)).toEqual(before);
});

describe('a new tournament', () => {
  const SEASON = `${HEADER}CAN,GER,3-0\nGER,CAN,1-1\nCAN,GER,2-1\nCAN,Анна,`;

  test('takes any list of games, once, and undo takes it back with its new teams', async () => {
    const db = freshDb();
    const before = contentsOf(db);
    const { destination } = await importResults(db, SEASON, { book: 'table-hockey' });
    const imported = contentsOf(db);
    expect(gamesOf(db)).toEqual([
      'Group: CAN 3-0 GER',
      'Group: GER 1-1 CAN',
      'Group: CAN 2-1 GER',
      'Group: CAN - Анна (not played yet)',
    ]);
    expect(tournamentById(db, destination.tournamentId).phases).toHaveLength(1);
    await importResults(db, SEASON);
    expect(contentsOf(db)).toEqual(imported);
    await expect(importResults(db, SEASON, { book: 'iihf' })).rejects.toThrow('under other rules');
    revert(db, 'undo');
    expect(contentsOf(db)).toEqual(before);
  });

  test('grows week by week: another day or host is another game, the same day a correction', async () => {
    const db = freshDb();
    await importResults(db, 'home,away,score,date\nCAN,USA,3-0,2024-01-01');
    const week = ['CAN,USA,3-0,2024-01-08', 'USA,CAN,2-1,', 'CAN,USA,4-0,2024-01-01', 'GER,CAN,0-1,2024-01-09'];
    const { counts } = await importResults(db, `home,away,score,date\n${week.join('\n')}`);
    expect(counts).toMatchObject({ add: 3, change: 1 });
    expect(gamesOf(db).map((game) => game.slice(7))).toEqual([
      'CAN 4-0 USA',
      'CAN 3-0 USA',
      'USA 2-1 CAN',
      'GER 0-1 CAN',
    ]);
  });

  test('has at most 256 teams', async () => {
    const file = HEADER + Array.from({ length: 256 }, (_, team) => `CAN,T${team},1-0`).join('\n');
    await expect(importResults(freshDb(), file)).rejects.toThrow('2 to 256 teams, not 257');
  });

  test('takes only its own counted games from a history', async () => {
    const db = freshDb();
    const file =
      'tournament,home,away,score,status\nCup,CAN,USA,1-0,counted\nCup,CAN,RUS,2-0,setAside\nOpen,FIN,CZE,3-0,';
    await expect(importResults(db, file, { tournament: 'Other' })).rejects.toThrow('several tournaments: Cup, Open');
    await importResults(db, file);
    expect(gamesOf(db)).toEqual(['Group: CAN 1-0 USA']);
  });
});

describe('a tournament with a schedule', () => {
  const GROUP = `${HEADER}CAN,USA,3-0\nCAN,RUS,3-0\nUSA,RUS,3-0`;
  const finished = async () => {
    const db = freshDb();
    cup(db, ['CAN', 'USA', 'RUS'], { playoff: 2 });
    await importResults(db, GROUP);
    await importResults(db, 'stage,home,away,score\nФинал,USA,CAN,2-1');
    return db;
  };

  test('takes both legs whoever is named first, and no third', async () => {
    const db = freshDb();
    cup(db, ['CAN', 'USA'], { rounds: 2, playoff: 0 });
    const file = `${HEADER}USA,CAN,1-0\nUSA,CAN,2-5`;
    await importResults(db, file);
    expect(gamesOf(db).sort()).toEqual(['Group: USA 1-0 CAN', 'Group: USA 2-5 CAN']);
    expect((await preview(db, `${HEADER}CAN,USA,5-2\nCAN,USA,0-1`, results)).counts).toMatchObject({ keep: 2 });
    await expect(importResults(db, `${file}\nCAN,USA,9-0`)).rejects.toThrow('no further game');
  });

  test('refuses a misspelt team, and a game that a withdrawal struck out', async () => {
    const db = freshDb();
    withdraw(db, cup(db, ['CAN', 'USA', 'RUS']), 2, 'annulled');
    await expect(importResults(db, `${HEADER}Canda,USA,1-0`)).rejects.toThrow('Canda is not in this tournament');
    await expect(importResults(db, `${HEADER}CAN,RUS,1-0`)).rejects.toThrow('A withdrawal has settled');
  });

  test('does not take a final for a correction of the group game', async () => {
    const db = await finished();
    expect(await problemsOf(db, GROUP, results)).toEqual([]);
    await expect(importResults(db, `${HEADER}USA,CAN,5-1`)).rejects.toThrow('does not say which game');
    await expect(importResults(db, 'stage,home,away,score\nfinal,RUS,CAN,5-1')).rejects.toThrow('do not lead to');
  });

  test('asks before a correction sets the final aside', async () => {
    const db = await finished();
    const before = contentsOf(db);
    const correction = 'stage,home,away,score\ngroup,RUS,USA,3-0';
    await expect(importResults(db, correction)).rejects.toThrow('Final: USA 2-1 CAN');
    expect((await importResults(db, correction, { setAside: true })).counts).toMatchObject({ change: 1, setAside: 1 });
    expect(gamesOf(db).at(-1)).toBe('Final: CAN - RUS (not played yet)');
    revert(db, 'undo');
    expect(contentsOf(db)).toEqual(before);
  });
});
