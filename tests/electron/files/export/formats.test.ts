import { parse } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileContent } from '../../../../electron/files/export/content.ts';
import { textOf } from '../../../../electron/files/export/text.ts';

const FORMULAS = ['=1+1', '+7 Club', '-Ace-', '@home', '=HYPERLINK("x")\nsecond line', "'=quoted"];
const PLAIN = [`O'Reilly, "Ace"`, '<b>x</b>', 'Jaromír Jágr', 'Павел Дацюк', 'A & B; C', '99', '🏒'];

const columns = [
  { field: 'name', title: 'Name' },
  { field: 'goalDifference', title: 'Goal difference' },
  { field: 'savePercentage', title: 'Save percentage', shown: 'percent' },
];
const tableOf = (names, title = 'Goalies') => ({ title, columns, rows: names.map((name) => [name, -3, 0.9125]) });
const blank = { title: 'Goalies', columns, rows: [['Typed in', 0, null]] };

async function readWorkbook(...tables) {
  return new ExcelJS.Workbook().xlsx.load(await fileContent(tables, 'xlsx'));
}

describe('CSV', () => {
  const read = async (table, decimalComma = false) =>
    parse(await fileContent([table], 'csv', decimalComma), {
      bom: true,
      columns: true,
      delimiter: decimalComma ? ';' : ',',
    });

  test('begins with the mark that makes Excel read accents and Cyrillic right', async () => {
    expect([...Buffer.from(await fileContent([tableOf(PLAIN)], 'csv')).subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  });

  test('keeps every name as typed, and a negative goal difference a number', async () => {
    expect(await read(tableOf(PLAIN))).toEqual(
      PLAIN.map((name) => ({ name, goal_difference: '-3', save_percentage: '0.9125' })),
    );
  });

  test('guards a name that a spreadsheet would run', async () => {
    expect((await read(tableOf(FORMULAS))).map(({ name }) => name)).toEqual(FORMULAS.map((name) => `'${name}`));
  });

  test('guards a team that heads a column of the cross table, and keeps its capitals', async () => {
    const cross = { title: 'Cross', columns: ['=Team', 'Red Wings'].map((field) => ({ field, title: field })) };
    expect(await read({ ...cross, rows: [[1, 2]] })).toEqual([{ "'=Team": '1', 'Red Wings': '2' }]);
  });

  test('has semicolons and decimal commas where Excel expects them', async () => {
    expect(await read({ ...blank, rows: [['A; B', -0.5, 0.9]] }, true)).toEqual([
      { name: 'A; B', goal_difference: '-0,5', save_percentage: '0,9' },
    ]);
  });

  test('leaves an unknown figure empty, and zero a zero', async () => {
    expect(await read(blank)).toEqual([{ name: 'Typed in', goal_difference: '0', save_percentage: '' }]);
  });

  test('no name starts a formula or spills into another cell', async () => {
    const name = fc.string({ unit: fc.constantFrom(...`=+-@'",;\t\r\n aЯ`), minLength: 1 });
    await fc.assert(
      fc.asyncProperty(fc.array(name), fc.boolean(), async (names, decimalComma) => {
        const written = (await read(tableOf(names), decimalComma)).map((row) => row.name);
        expect(written.filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
        expect(written.map((cell) => cell.replace(/^'(?='*[=+\-@\t\r])/, ''))).toEqual(names);
      }),
    );
  });
});

test('JSON holds every name as typed, numbers as numbers and the unknown as null', async () => {
  const names = [...FORMULAS, ...PLAIN];
  expect(JSON.parse(await fileContent([{ ...blank, rows: [...tableOf(names).rows, ...blank.rows] }], 'json'))).toEqual([
    ...names.map((name) => ({ name, goalDifference: -3, savePercentage: 0.9125 })),
    { name: 'Typed in', goalDifference: 0, savePercentage: null },
  ]);
});

describe('a workbook', () => {
  test('holds names as text and figures as numbers', async () => {
    const names = [...FORMULAS, ...PLAIN];
    const [sheet] = (await readWorkbook(tableOf(names))).worksheets;
    expect(sheet.getSheetValues().slice(1)).toEqual(
      [columns.map(({ title }) => title), ...names.map((name) => [name, -3, 0.9125])].map((row) => [undefined, ...row]),
    );
    expect(sheet.getCell('C2').numFmt).toBe('0.0%');
  });

  test('has a sheet for each table, each with a frozen header and columns that fit', async () => {
    const { worksheets } = await readWorkbook(tableOf(['Alexander Ovechkin the Great']), tableOf([], 'Вратари'));
    expect(worksheets.map(({ name }) => name)).toEqual(['Goalies', 'Вратари']);
    for (const { views } of worksheets) expect(views[0]).toMatchObject({ state: 'frozen', ySplit: 1 });
    expect(worksheets[0].getColumn(1).width).toBeGreaterThan(28);
    expect(worksheets[0].getColumn(2).width).toBeLessThan(16);
  });

  test('shows the day of a game as a date, and its stage in words', async () => {
    const games = [
      { field: 'date', title: 'Date', shown: 'date' },
      { field: 'stage', title: 'Stage', words: { bronze: 'Bronze game' } },
    ];
    const { worksheets } = await readWorkbook({ title: 'Games', columns: games, rows: [['2014-02-22', 'bronze']] });
    expect(worksheets[0].getRow(2).values.slice(1)).toEqual([new Date('2014-02-22'), 'Bronze game']);
  });

  test('opens whatever a table is called', async () => {
    const { worksheets } = await readWorkbook(tableOf(['a\u0007b'], `'A/B: [x]? <b>&" ${'long '.repeat(9)}`));
    expect(worksheets[0].name).toMatch(/^A B {3}x {3}<b>&" long[^\\/?*:[\]]{0,12}$/);
    expect(worksheets[0].getCell('A2').value).toBe('ab');
  });
});

test("the terminal's table lines figures up, and obeys no control character in a name", () => {
  expect(textOf({ ...blank, rows: [...blank.rows, ['Jágr\u001b[2J', -12, 0.9]] }).split('\n')).toEqual([
    'Name      Goal difference  Save percentage',
    'Typed in                0',
    'Jágr [2J              -12            90.0%',
    '',
  ]);
});

test('a team called constructor, or like any other part of an object, stands whole in a workbook', async () => {
  const names = [...Object.getOwnPropertyNames(Object.prototype), 'Otters'];
  const table = { ...tableOf(names), columns: columns.with(0, { field: 'name', title: 'toString' }) };
  const [sheet] = (await readWorkbook(table)).worksheets;
  expect(sheet.getColumn(1).values.slice(1)).toEqual(['toString', ...names]);
});
