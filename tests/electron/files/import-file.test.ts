import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_BYTES, MAX_ROWS } from '../../../core/import/request.ts';
import { importRoster, inCodePage, preview, problemsOf, shirtsOf, workbook } from '../../support/importing.ts';
import { freshDb } from '../../support/store.ts';

const CLEAN = 'team,number,name,position\nLynx,30,Семён Иванов,G\nLynx,4,Ryan O’Neil,D\nLynx,9,Ян Ли,LW\n';
const ROWS = CLEAN.trim()
  .split('\n')
  .map((line) => line.split(','));
const SHIRTS = ['30 Семён Иванов G', '4 Ryan O’Neil D', '9 Ян Ли LW'];
const withHeader = (header) => CLEAN.replace(/.*/, header);
const eachLine = (change) => ROWS.map(change).join('\n');
const roster = { kind: 'roster' };

describe('a roster is the same however it was saved', () => {
  test.each(
    Object.entries({
      semicolons: CLEAN.replaceAll(',', ';'),
      tabs: CLEAN.replaceAll(',', '\t'),
      'Excel’s separator line': `sep=;\n${CLEAN.replaceAll(',', ';')}`,
      'a byte-order mark': `\ufeff${CLEAN}`,
      'UTF-16': Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'Windows-1251': inCodePage('windows-1251', CLEAN),
      'mixed line ends': CLEAN.replace('\n', '\r\n').replace('G\n', 'G\r'),
      'a shouted header': withHeader(' TEAM , Jersey_Number,Player  Name,POS.'),
      'a Russian header': withHeader('Команда,№,Ф.И.О.,Амплуа'),
      'a title full of commas': `Lynx, Oslo, winter, 2024, name list\n\n${CLEAN.replaceAll(',', ';')}`,
      'empty rows': CLEAN.replaceAll('\n', '\n\n,,,\n'),
      'a repeated header': CLEAN.replace('G\n', `G\n${ROWS[0]}\n`),
      'extra columns': eachLine((cells, row) => [row ? 1990 : 'born', ...cells, row ? '"tall, fast"' : 'notes']),
      'a stray empty cell': CLEAN.replace('D\n', 'D,\n'),
      'spaces before quotes': eachLine((cells) => cells.map((cell) => `"${cell}"`).join(', ')),
      'positions in words': CLEAN.replace(',G', ',Вратарь').replace(',D', ',defenseman').replace('LW', 'Left Wing'),
      'decorated numbers': CLEAN.replace('30', '#30').replace('4', '04').replace('9', '9.0'),
      'names in halves': `Клуб,Номер,Фамилия,Имя,Позиция\n${CLEAN.replace(/.*\n/, '').replace(/([^,]+) ([^,]+)/g, '$2,$1')}`,
      'decomposed accents and hard spaces': CLEAN.normalize('NFD').replaceAll(' ', '\u00a0'),
      'a full stop after the team': CLEAN.replace('Lynx,9', 'lynx.,9'),
    }),
  )('%s', async (_, file) => {
    const db = freshDb();
    await importRoster(db, file);
    expect(shirtsOf(db, 'Lynx')).toEqual(SHIRTS);
  });

  test('a workbook with a cover sheet, a title and real numbers', async () => {
    const db = freshDb();
    const rows = ROWS.map((cells) => [null, ...cells.map((cell) => Number(cell) || cell)]);
    const file = await workbook({ Cover: [['Our club'], ['Founded 1990']], Players: [['Lynx'], [], ...rows] });
    expect(await importRoster(db, file)).toMatchObject({ sheet: 'Players', sheets: ['Cover', 'Players'] });
    expect(shirtsOf(db, 'Lynx')).toEqual(SHIRTS);
  });

  test('a list with no header, once its columns are named', async () => {
    const db = freshDb();
    const columns = { team: 'A', number: 'B', name: 2, position: 'D' };
    await importRoster(db, CLEAN.replace(/.*\n/, ''), { headerless: true, columns });
    expect(shirtsOf(db, 'Lynx')).toEqual(SHIRTS);
  });
});

describe('a file of one short name', () => {
  test.each([
    ['windows-1251', 'Ян'],
    ['windows-1251', 'Павел Дацюк'],
    ['windows-1251', 'Коннор МакДэвид'],
    ['windows-1252', 'Teemu Selänne'],
    ['windows-1252', 'Søren Åberg'],
    ['windows-1252', 'Ryan O’Reilly'],
    ['windows-1250', 'Jaromír Jágr'],
    ['windows-1250', 'Jiří Novotný'],
    ['windows-1250', 'Ondřej Palát'],
    ['windows-1250', 'Łukasz Wójcik'],
  ])('in %s keeps the letters of %s', async (encoding, name) => {
    const db = freshDb();
    await importRoster(db, inCodePage(encoding, `name\n${name}`), { team: 'Lynx' });
    expect(shirtsOf(db, 'Lynx')).toEqual([`null ${name} F`]);
  });

  test.each([
    ['windows-1250', 'Krejčí'],
    ['windows-1251', 'ПЕТРОВ'],
    ['windows-1252', 'René Côté'],
  ])('in %s that has only %s to go by waits for the user to choose', async (encoding, name) => {
    const db = freshDb();
    const file = inCodePage(encoding, `name\n${name}`);
    await expect(importRoster(db, file, { team: 'Lynx' })).rejects.toThrow(`${name} (${encoding})`);
    await importRoster(db, file, { team: 'Lynx', encoding });
    expect(shirtsOf(db, 'Lynx')).toEqual([`null ${name} F`]);
  });

  test.each([
    ['koi8-r', 'Иван Петров'],
    ['ibm866', 'Иван Петров'],
    ['macintosh', 'Teemu Selänne'],
  ])('in %s is not taken for a Windows code page', async (encoding, name) => {
    const file = inCodePage(encoding, `team,name\nLynx,${name}`);
    expect(await problemsOf(freshDb(), file, roster)).toEqual([expect.stringContaining('Choose the encoding')]);
  });
});

describe('a file that cannot be read says why', () => {
  const editedWorkbook = async (change) => {
    const parts = unzipSync(await workbook({ Players: ROWS }));
    const sheet = 'xl/worksheets/sheet1.xml';
    return zipSync({ ...parts, [sheet]: strToU8(change(strFromU8(parts[sheet]))) }, { level: 1 });
  };
  const players = (count) => `team,name\n${'Lynx,Al\n'.repeat(count)}`;
  const farCell = '<row r="40000"><c r="XFD40000"><v>1</v></c></row></sheetData>';

  test('a stray cell at S1048576 is one more row, and is left out', async () => {
    const stray = '<row r="1048576"><c r="S1048576"><v>1</v></c></row></sheetData>';
    const { counts, leftOut } = await importRoster(
      freshDb(),
      await editedWorkbook((xml) => xml.replace('</sheetData>', stray)),
    );
    expect([counts.add, leftOut.map(({ row }) => row)]).toEqual([ROWS.length - 1, [1048576]]);
  });

  test.each([
    ['over 10 MB', () => Buffer.alloc(MAX_BYTES + 1, 'a'), 'limit of 10 MB'],
    ['one row too many', () => players(MAX_ROWS + 1), 'limit of 50,000 rows'],
    ['over 10 MB unpacked', () => editedWorkbook((xml) => xml + ' '.repeat(MAX_BYTES)), 'Unpacked'],
    [
      'a cell in the far corner',
      () => editedWorkbook((xml) => xml.replace('</sheetData>', farCell)),
      'limit of 500 columns',
    ],
    ['half a workbook', async () => (await workbook({ Players: ROWS })).subarray(0, 900), 'damaged'],
    ['the start of an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'damaged'],
    ['a picture', () => Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'not a CSV'],
    ['an open quotation mark', () => CLEAN.replace('Ryan', '"Ryan'), 'Row 3: a cell begins with a quotation mark'],
    ['nothing', () => '', 'empty'],
    ['only a header', () => 'team,name\n', 'no rows below its header'],
    ['two name columns', () => withHeader('team,number,name,name'), 'Columns C and D'],
    ['results', () => 'home,away,score\nCAN,USA,1-0', 'looks like results'],
  ])('%s', async (_, file, cause) => {
    await expect(importRoster(freshDb(), await file())).rejects.toThrow(cause);
  });

  test('but exactly 50,000 rows are read', async () => {
    expect((await preview(freshDb(), players(MAX_ROWS), roster)).problems).toEqual([]);
  });
});
