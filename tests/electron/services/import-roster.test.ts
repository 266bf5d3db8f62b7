import { expect, test } from 'vitest';
import { revert } from '../../../db/changes.ts';
import { rosterOf } from '../../../db/players.ts';
import { listTeams } from '../../../db/teams.ts';
import { importRoster, preview, problemsOf, shirtsOf } from '../../support/importing.ts';
import { contentsOf, freshDb } from '../../support/store.ts';

const roster = { kind: 'roster' };
const HEADER = 'team,number,name,position\n';

test('the preview lists who joins and who changes, and saves nothing', async () => {
  const db = freshDb();
  const before = contentsOf(db);
  const file = `${HEADER}Чехия,86,jaromir JAGR,\nCAN,87,Sidney Crosby,F\nCAN,31,Al Brown,G\nGER,,Udo Kurz,`;
  const { lines, newTeams } = await preview(db, file, roster);
  expect(lines).toMatchObject([
    { row: 2, action: 'change', subject: 'Jaromír Jágr (Czechia)', before: '#68 RW', after: '#86 RW' },
    { row: 4, action: 'add', note: { values: { player: 'Carey Price' } } },
    { row: 5, action: 'add', after: 'F' },
    { row: 3, action: 'keep' },
  ]);
  expect(newTeams).toEqual(['GER']);
  expect(contentsOf(db)).toEqual(before);
});

test('a second import adds nothing, and one undo takes the first back', async () => {
  const db = freshDb();
  const before = contentsOf(db);
  const file = `${HEADER}Lynx,5,Al Brown,D\nLynx,6,Al Brown,D\nLynx,,Al Brown,G\nLynx,5,Al Brown,D\nCAN,88,Sidney Crosby,C`;
  await importRoster(db, file);
  const imported = contentsOf(db);
  expect(shirtsOf(db, 'Lynx')).toEqual(['null Al Brown G', '5 Al Brown D', '6 Al Brown D']);
  expect((await importRoster(db, file)).counts).toMatchObject({ add: 0, change: 0, keep: 4 });
  expect(contentsOf(db)).toEqual(imported);
  revert(db, 'undo');
  expect(contentsOf(db)).toEqual(before);
});

test('in a national squad the country is the team, and not each player’s club', async () => {
  const db = freshDb();
  const rows = [...'abcdefghij'].map(
    (letter, index) => `"2014","FIN","${2 * index}","aho ${letter}","D","hc ${letter}"`,
  );
  await importRoster(db, ['"year","country","no","name","position","club"', ...rows].join('\n'));
  expect(shirtsOf(db, 'FIN')).toContain('2 aho b D');
  expect(listTeams(db)).toHaveLength(6);
});

test.each([
  ['first_name,last_name\nAl,Brown'],
  ['Name,Surname\nAl,Brown'],
  ['Name,Surname\nAl Brown,Brown'],
  ['First name,Name\nAl,Brown'],
  ['First name,Name\nAl,Al Brown'],
])('%j is Al Brown', async (file) => {
  const db = freshDb();
  await importRoster(db, file, { team: 'Lynx' });
  expect(shirtsOf(db, 'Lynx')).toEqual(['null Al Brown F']);
});

test('a chosen team takes all of a one-team file, and its own rows of a league’s', async () => {
  const db = freshDb();
  await importRoster(db, `${HEADER}Owls,1,Al,G`, { team: 'Lynx' });
  const league = `${HEADER}Owls,2,Bo,D\nLynx,3,Cy,D`;
  expect((await importRoster(db, league, { team: 'Lynx' })).leftOut).toMatchObject([{ row: 2, reason: 'otherTeam' }]);
  expect(shirtsOf(db, 'Lynx')).toEqual(['1 Al G', '3 Cy D']);
  await expect(importRoster(db, league, { team: 'CAN' })).rejects.toThrow('Canada is not among them');
  await expect(importRoster(db, 'name\nAl')).rejects.toThrow('Choose the team');
});

test('replacing a roster retires the rest, and a later file brings the same player back', async () => {
  const db = freshDb();
  const crosby = rosterOf(db, 1).find(({ number }) => number === 87);
  await importRoster(db, `${HEADER}CAN,31,Carey Price,G`, { replace: true });
  expect(shirtsOf(db, 'CAN')).toEqual(['31 Carey Price G']);
  expect(shirtsOf(db, 'RUS')).toHaveLength(25);
  await importRoster(db, 'team,name\nCAN,Sidney Crosby');
  expect(rosterOf(db, 1)).toContainEqual(crosby);
});

test('every fault is named by row and column, and not even the good rows go in', async () => {
  const db = freshDb();
  await importRoster(db, `${HEADER}Lynx,5,Al Brown,D\nLynx,6,Al Brown,D`);
  const before = contentsOf(db);
  const rows = ['Lynx,1,Good,G', 'Lynx,100,Bo,D', 'Lynx,2,Cy,captain', 'Lynx,3,,D', ',4,Di,D', 'Lynx,7,Al Brown,D'];
  const more = ['Lynx,1,Good,D', ',,Goalies,', `Lynx,8,${'x'.repeat(81)},D`, 'Lynx,9,#N/A,D'];
  const file = `Season 2024\n\n${HEADER}${[...rows, ...more].join('\n')}`;
  expect(await problemsOf(db, file, roster)).toEqual([
    'Row 5, column “number”: “100” is not a shirt number from 0 to 99.',
    'Row 6, column “position”: “captain” is not a position. Write G, D, F, C, LW or RW.',
    'Row 7, column “name”: The cell is empty.',
    'Row 8, column “team”: The cell is empty.',
    expect.stringMatching(/^Row 9, column “name”: There are several players called Al Brown/),
    expect.stringMatching(/^Row 10, column “name”: Good is also in row 4/),
    'Row 12, column “name”: A name takes at most 80 characters.',
    'Row 13, column “name”: “#N/A” is damaged, or is not a name.',
  ]);
  await expect(importRoster(db, file)).rejects.toThrow('Nothing was imported');
  expect(contentsOf(db)).toEqual(before);
});

test('a comma in an unquoted name does not cut it short', async () => {
  expect(await problemsOf(freshDb(), 'team,name\nLynx,Brown, Al', roster)).toEqual([
    expect.stringMatching(/^Row 2, column “C”: The row has more cells than the header/),
  ]);
});
