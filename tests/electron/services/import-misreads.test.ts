// Files that were once misread, each standing for its kind.

import { utils, write } from '@e965/xlsx';
import { describe, expect, test } from 'vitest';
import { builtInPlan } from '../../../core/tournament/plan/built-in.ts';
import { rosterOf } from '../../../db/players.ts';
import { findTeam } from '../../../db/teams.ts';
import { createTournament, tournamentView } from '../../../electron/services/desk/tournaments.ts';
import { deletePlayer, editPlayer, transferPlayer } from '../../../electron/services/teams/rosters.ts';
import { editTeam } from '../../../electron/services/teams/teams.ts';
import {
  gamesOf,
  importResults,
  importRoster,
  inCodePage,
  preview,
  problemsOf,
  shirtsOf,
} from '../../support/importing.ts';
import { SOCHI_GAMES, SOCHI_PLACES, SOCHI_SEEDS } from '../../support/sochi.ts';
import { contentsOf, freshDb } from '../../support/store.ts';

const DRAWS = { book: 'table-hockey' };
const OTR = { team: 'OTR' };
const scoresOf = (db) => gamesOf(db).map((game) => game.replace(/^Group: /, ''));

function expectAllAccountedFor({ account, rows }, file) {
  expect(rows).toBe(file.split('\n').length);
  expect(account.reduce((sum, { count }) => sum + count, 0)).toBe(rows);
  expect(account.map(({ fate }) => fate)).not.toContain('waiting');
}

test.each([
  [
    'a position is no header',
    'Lag;Spelare;Post\nUttrar;Ada Alm;G\nUttrar;Bo Bark;D\nUttrar;Cia Ceder;C\nUttrar;Dag Dal;LW',
    { columns: { team: 'A', name: 'B', position: 'C' } },
    'Uttrar',
    ['null Ada Alm G', 'null Bo Bark D', 'null Cia Ceder C', 'null Dag Dal LW'],
  ],
  [
    'no header',
    'Ada Alm;G\nBo Bark;D\nDag Dal;LW',
    { ...OTR, columns: { name: 'A', position: 'B' } },
    'OTR',
    ['null Ada Alm G', 'null Bo Bark D', 'null Dag Dal LW'],
  ],
  [
    'positions under an odd heading',
    'team_code,first_name,last_name,sweater_number,position_code\nOTR,Ada,Alm,1,G\nOTR,Bo,Bark,4,D\nOTR,Dag,Dal,9,L',
    {},
    'OTR',
    ['1 Ada Alm G', '4 Bo Bark D', '9 Dag Dal LW'],
  ],
  [
    'a club beside a country',
    'Name,Club,Country\nAda Alm,Otters,Sweden\nBo Bark,Otters,Finland',
    {},
    'Otters',
    ['null Ada Alm F', 'null Bo Bark F'],
  ],
  [
    'staff and a footer',
    'No,Name,Pos\n1,Al Able,G\n2,Bob Baker,D\n,,\n,Coaching staff,\n,Head coach: Tom Hill,\n,Last updated 1 Oct 2026,',
    OTR,
    'OTR',
    ['1 Al Able G', '2 Bob Baker D'],
  ],
  [
    'sections',
    'No,Name,Shoots\n,Goalies,\n1,Al Able,L\n,Defence,\n2,Bob Baker,R\n,Forwards,\n3,Cy Cole,L',
    OTR,
    'OTR',
    ['1 Al Able G', '2 Bob Baker D', '3 Cy Cole F'],
  ],
  [
    'an empty row of no team',
    'Id,Name,Country\n1,Ada Alm,Norway\n2,,\n3,Bo Bark,Latvia',
    { team: 'Norway' },
    'Norway',
    ['null Ada Alm F'],
  ],
  ['a row counter', '#,Name,Jersey\n1,Ada Alm,30\n2,Bo Bark,4', OTR, 'OTR', ['4 Bo Bark F', '30 Ada Alm F']],
  [
    'a surname called Name',
    'Vorname;Name;Position\nAda;Alm;Torwart\nBo;Bark;Verteidiger',
    OTR,
    'OTR',
    ['null Ada Alm G', 'null Bo Bark D'],
  ],
  [
    'a merged team',
    'Joukkue,Pelaaja\nOtters,Ada Alm\n,Bo Bark\nLynxes,Cia Ceder',
    {},
    'Otters',
    ['null Ada Alm F', 'null Bo Bark F'],
  ],
  ['a quoted word', 'Команда\tИгрок\n"Динамо" Москва\tАда Алм', {}, '"Динамо" Москва', ['null Ада Алм F']],
])('a roster with %s', async (_, file, options, team, shirts) => {
  const db = freshDb();
  expectAllAccountedFor(await importRoster(db, file, options), file);
  expect(shirtsOf(db, team)).toEqual(shirts);
});

test('two rows that become one player are told of', async () => {
  const { notes, leftOut } = await importRoster(freshDb(), 'Id,Name\n101,Ada Alm\n202,Ada Alm', OTR);
  expect(notes.map(({ key }) => key)).toEqual(['rosters.import.note.repeated']);
  expect(leftOut).toEqual([{ row: 3, text: '202 · Ada Alm', reason: 'repeated' }]);
});

test.each([
  ['windows-1250', 'Ondřej Pavelec'],
  ['windows-1251', 'Илья Ёлкин'],
  ['windows-1252', 'Niklas Hjälmarsson'],
])('one name in %s is read rightly, or asked about', async (encoding, name) => {
  const { lines, readings } = await preview(freshDb(), inCodePage(encoding, `Name\n${name}`), {
    kind: 'roster',
    ...OTR,
  });
  if (readings.length > 0) expect(readings.map((reading) => reading.encoding)).toContain(encoding);
  else expect(lines[0].subject).toContain(name);
});

test.each(['xlsx', 'xls', 'ods'])('a workbook saved as %s is read', async (bookType) => {
  const db = freshDb();
  const book = utils.book_new(
    utils.aoa_to_sheet([
      ['Name', 'No'],
      ['Ада Алм', 9],
    ]),
  );
  await importRoster(db, write(book, { type: 'buffer', bookType }), OTR);
  expect(shirtsOf(db, 'OTR')).toEqual(['9 Ада Алм F']);
});

test.each([
  [
    'overtime in a phrase',
    'Home,Away,Home goals,Away goals,outcome\nOtters,Lynxes,3,2,home win OT\nRavens,Bears,1,4,away win REG',
    {},
    ['Otters 3-2 Lynxes (overtime)', 'Ravens 1-4 Bears'],
  ],
  [
    'local marks',
    'Home;Away;Score;Note\nOtters;Lynxes;3:2;n.V.\nRavens;Bears;2:1;n.P.\nOtters;Ravens;4:3;PP\nLynxes;Bears;1:2;SN\nBears;Otters;2:3;JA\nLynxes;Ravens;5:4;VL',
    {},
    [
      'Otters 3-2 Lynxes (overtime)',
      'Ravens 2-1 Bears (shoot-out)',
      'Otters 4-3 Ravens (overtime)',
      'Lynxes 1-2 Bears (shoot-out)',
      'Bears 2-3 Otters (overtime)',
      'Lynxes 5-4 Ravens (shoot-out)',
    ],
  ],
  ['a fourth period', 'Home;Away;Score\nOtters;Lynxes;3:2 (1:0, 1:2, 0:0, 1:0)', {}, ['Otters 3-2 Lynxes (overtime)']],
  [
    'games to come at 0-0',
    'Home,Away,Home goals,Away goals,Status\nOtters,Lynxes,3,2,Final\nRavens,Bears,0,0,Scheduled\nOtters,Ravens,0,0,Postponed',
    DRAWS,
    ['Otters 3-2 Lynxes', 'Ravens - Bears (not played yet)', 'Otters - Ravens (not played yet)'],
  ],
  ['a bye', 'Home,Away,Score\nOtters,Lynxes,1-0\nRavens,BYE,', {}, ['Otters 1-0 Lynxes']],
  [
    'two columns called G',
    'Date,Visitor,G,Home,G,,Notes\n2025-01-04,Otters,2,Lynxes,3,OT,',
    {},
    ['Lynxes 3-2 Otters (overtime)'],
  ],
  [
    'a cross-table',
    ';Ada;Bo;Cia\nAda;X;3:1;2:2\nBo;1:3;X;0:4\nCia;2:2;4:0;X',
    DRAWS,
    ['Ada 3-1 Bo', 'Ada 2-2 Cia', 'Bo 0-4 Cia'],
  ],
  [
    'a group and a play-off',
    'Player 1,Player 2,Score,Overtime,Stage\nAda,Bo,2-2,No,Group\nAda,Cia,3-1,No,Group\nBo,Cia,4-1,No,Group\nAda,Bo,3-2,Yes,Playoff',
    DRAWS,
    ['Ada 2-2 Bo', 'Ada 3-1 Cia', 'Bo 4-1 Cia', 'Final: Ada 3-2 Bo (overtime)'],
  ],
])('results with %s', async (_, file, options, games) => {
  const db = freshDb();
  expectAllAccountedFor(await importResults(db, file, options), file);
  expect(scoresOf(db).sort()).toEqual(games.sort());
  const once = contentsOf(db);
  await importResults(db, file);
  expect(contentsOf(db)).toEqual(once);
});

describe('which game a row is', () => {
  const AUTUMN =
    'Round,Home,Away,Score\n1,North,South,3-2\n1,East,West,4-1\n2,North,East,1-2\n2,South,West,2-0\n3,North,West,5-3\n3,South,East,3-1';
  const SPRING =
    'Round,Home,Away,Score\n4,South,North,2-3\n4,West,East,2-0\n5,East,North,1-4\n5,West,South,1-4\n6,West,North,1-2\n6,East,South,0-2';
  const twoLegs = (db) =>
    createTournament(db, {
      name: 'Cup',
      entrants: ['North', 'South', 'East', 'West'].map((team) => ({ team })),
      rules: { rounds: 2, playoff: 0 },
    });
  const played = (db) => scoresOf(db).filter((game) => !game.includes('not played'));

  test.each([
    ['a list', () => {}],
    ['a schedule', twoLegs],
  ])('in %s, a return game with the same score is another game', async (_, prepare) => {
    const db = freshDb();
    prepare(db);
    for (const file of [AUTUMN, SPRING, AUTUMN, SPRING]) await importResults(db, file);
    expect(played(db)).toHaveLength(12);
    expect((await importResults(db, AUTUMN.replace('3-2', '7-2'))).counts).toMatchObject({ change: 1, keep: 5 });
    expect(played(db)).toHaveLength(12);
  });

  test('a second result for a pair that has a game to come is asked about, unless its round tells', async () => {
    const db = freshDb();
    twoLegs(db);
    await importResults(db, AUTUMN);
    const bare = 'Home,Away,Score\nNorth,South,6-0';
    expect(await problemsOf(db, bare, { kind: 'results' })).toEqual([
      expect.stringContaining('corrects it or is another game'),
    ]);
    expect((await preview(db, bare, { kind: 'results', unclear: 'correction' })).counts.change).toBe(1);
    expect((await preview(db, bare, { kind: 'results', answers: [[2, 'new']] })).counts.add).toBe(1);
    await importResults(db, 'Round,Home,Away,Score\n4,North,South,6-0');
    expect(played(db)).toHaveLength(7);
  });

  test('a corrected date moves its game, and the same day has room for a return game', async () => {
    const db = freshDb();
    const file = 'Date,Home,Away,Score\n2025-01-04,North,South,3-2\n2025-01-05,East,West,1-0';
    await importResults(db, file);
    expect((await importResults(db, file.replace('01-04', '01-11'))).counts).toMatchObject({ change: 1, add: 0 });
    await importResults(db, 'Date,Home,Away,Score\n2025-01-11,South,North,2-3');
    expect(db.prepare('SELECT played_at FROM matches ORDER BY id').pluck().all()).toEqual([
      '2025-01-11',
      '2025-01-05',
      '2025-01-11',
    ]);
  });

  test('a new tournament cannot take a name that is in use', async () => {
    const db = freshDb();
    await importResults(db, AUTUMN);
    await expect(importResults(db, SPRING, { isNew: true })).rejects.toThrow('already a tournament called Cup');
  });

  test('a row can be left out, and a misspelt name matched', async () => {
    const db = freshDb();
    twoLegs(db);
    const file = 'Home,Away,Score\nNrth,South,1-0\nEast,West,x';
    await importResults(db, file, { skipRows: [3], matches: [['nrth', 'North']] });
    expect(played(db)).toEqual(['North 1-0 South']);
  });
});

test('after a team is renamed, and players are renamed and transferred, the same files add nothing', async () => {
  const db = freshDb();
  const [roster, results] = [
    'Team,Name\nOtters,Ada Alm\nOtters,Bo Bark\nOtters,Cy Cole',
    'Home,Away,Score\nOtters,CAN,1-0',
  ];
  await importRoster(db, roster);
  await importResults(db, results);
  const otters = findTeam(db, 'Otters');
  const [ada, bo, cy] = rosterOf(db, otters.id);
  editTeam(db, { ...otters, name: 'Beavers' });
  editPlayer(db, { ...ada, name: 'Ada Ek' });
  transferPlayer(db, bo.id, 1);
  const before = contentsOf(db);
  await importRoster(db, roster);
  await importResults(db, results);
  expect(contentsOf(db)).toEqual(before);
  deletePlayer(db, cy.id);
  expect(shirtsOf(db, 'Beavers')).toEqual(['null Ada Ek F']);
});

describe('a whole event', () => {
  const lineOf = ({ home, away, score, decided }) => `${home},${away},${score.join('-')},${decided}`;
  const placesOf = (db) => tournamentView(db, 1).places.map(({ entrant }) => entrant.team.code);

  test('fills the phases of its plan in the order of the file', async () => {
    const db = freshDb();
    createTournament(db, {
      name: 'Cup',
      entrants: SOCHI_SEEDS.map((team) => ({ team })),
      plan: builtInPlan('olympics', 12),
    });
    const file = ['home,away,score,decided', ...SOCHI_GAMES.map(lineOf)].join('\n');
    await importResults(db, file);
    expect(placesOf(db)).toEqual(SOCHI_PLACES);
    expect((await importResults(db, file)).counts.keep).toBe(30);
  });

  test('becomes a tournament with its groups and play-off', async () => {
    const db = freshDb();
    const groupOf = ({ home }) => 'ABCCBA'[SOCHI_SEEDS.indexOf(home) % 6];
    const rows = SOCHI_GAMES.map(
      (game, index) => `${lineOf(game)},${index < 18 ? `Group ${groupOf(game)}` : 'Play-off'}`,
    );
    await importResults(db, ['home,away,score,decided,stage', ...rows].join('\n'));
    expect(placesOf(db)).toEqual(SOCHI_PLACES);
  });

  test('that is a knockout alone is seeded so that its pairings follow', async () => {
    const db = freshDb();
    await importResults(
      db,
      ['home,away,score,decided,stage', ...SOCHI_GAMES.slice(18).map((game) => `${lineOf(game)},Play-off`)].join('\n'),
    );
    expect(placesOf(db).slice(0, 4)).toEqual(SOCHI_PLACES.slice(0, 4));
  });

  test('that is a Swiss is paired as the file has it', async () => {
    const db = freshDb();
    createTournament(db, {
      name: 'Cup',
      entrants: [...'ABCDE'].map((team) => ({ team })),
      plan: { phases: [{ name: 'Swiss', kind: 'swiss', rounds: 2 }] },
    });
    await importResults(db, 'home,away,score\nA,E,1-0\nB,C,1-0\nA,B,1-0\nD,C,1-0');
    const { finished, phases } = tournamentView(db, 1);
    expect([finished, phases[0].swiss.byes.map(({ entrant }) => entrant.team.name)]).toEqual([true, ['D', 'E']]);
  });
});

test('a score of 1-4 is not pointed out as a quarter-final', async () => {
  const { notes } = await preview(freshDb(), 'Home,Away,Score\nCanada,USA,1-4\nUSA,Finland,1-2', { kind: 'results' });
  expect(notes.map(({ key }) => key)).not.toContain('rosters.import.ignored.stage');
});
