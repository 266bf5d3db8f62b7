import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import { openDatabase } from '../../db/open.ts';
import { databaseFile } from '../../electron/data-folder.ts';
import { fillHistory } from '../support/history.ts';
import { realGames } from '../support/recorded-games.ts';
import { scratchFolder, shaibu } from '../support/store.ts';
import { answerFileDialogs, call, expectAccessible, launch, openAt, resize } from './support/app.ts';

const HOSTILE = ['=1+1', '<b>x</b>', `O'Reilly "Ace"`, 'Ёжики'];
const CUP = 1;

const played = scratchFolder();
let window;

test.beforeAll(() => {
  const db = openDatabase(databaseFile(played));
  fillHistory(db, 19, realGames(3, 2), 2);
  db.close();
});

/** The window, on a finished tournament. */
test.beforeEach(async () => {
  const folder = scratchFolder();
  cpSync(played, folder, { recursive: true });
  window = await launch(folder);
});

test.afterEach(async () => {
  await window.app.close();
  expect(window.faults).toEqual([]);
});

/** Presses the button, and gives the file once the window says that it is saved. */
async function saveWith(button, name) {
  const file = join(window.folder, name);
  await answerFileDialogs(window.app, file);
  await button.click();
  await expect(window.page.getByText(`Saved: ${file}`)).toBeVisible({ timeout: 60_000 });
  return file;
}

function textOfPdf(file) {
  return execFileSync('pdftotext', ['-layout', file, '-'], { encoding: 'utf8' });
}

async function share(title) {
  await window.page.getByRole('button', { name: 'Share' }).click();
  return window.page.getByRole('dialog').getByRole('group', { name: title });
}

function createEvening(teams, rules = {}) {
  const entrants = teams.map((team) => ({ team }));
  return call(window.page, 'createTournament', { name: `<i>Evening</i> of ${teams.length}`, entrants, rules });
}

async function openBoard(tournamentId) {
  await openAt(window.page, { screen: 'tournament', tournamentId });
  const opened = window.app.waitForEvent('window');
  await window.page.getByRole('button', { name: 'TV board' }).click();
  const board = await opened;
  board.on('pageerror', (error) => window.faults.push(error.stack));
  await board.getByRole('heading', { name: 'Standings' }).waitFor();
  return board;
}

test('a file holds the table on screen, with its filter and order', async () => {
  const { page } = window;
  await openAt(page, { screen: 'tournament', tournamentId: CUP, tab: 'stars' });
  const skaters = page.getByRole('region', { name: 'Skaters' });
  await page.getByLabel('Position').selectOption({ label: 'Defender' });
  await skaters.getByRole('button', { name: 'BLK', exact: true }).click();
  await skaters.getByRole('button', { name: 'BLK', exact: true }).click();
  await expect(skaters.locator('th[data-field="blocks"]')).toHaveAttribute('aria-sort', 'ascending');
  await expect(skaters.locator('tbody tr')).toHaveCount(12);
  const column = (field) => skaters.locator(`td[data-field="${field}"]`).allInnerTexts();

  await skaters.getByRole('button', { name: 'Export' }).click();
  await expectAccessible(page);
  const file = await saveWith(page.getByRole('button', { name: 'CSV table' }), 'defenders.csv');
  const rows = parse(readFileSync(file), { bom: true, columns: true });
  for (const field of ['rank', 'name', 'blocks'])
    await expect.poll(() => column(field)).toEqual(rows.map((row) => row[field]));
});

test('the report, the workbook and the command line tell the same tournament', async () => {
  const { page, folder } = window;
  await openAt(page, { screen: 'tournament', tournamentId: CUP });
  const pdf = (await share('Tournament report')).getByRole('button', { name: 'PDF' });
  await expectAccessible(page);
  const report = textOfPdf(await saveWith(pdf, 'report.pdf'));
  const file = await saveWith((await share('Excel workbook')).getByRole('button'), 'cup.xlsx');
  const workbook = await new ExcelJS.Workbook().xlsx.readFile(file);
  const rowsOf = (sheet) => workbook.getWorksheet(sheet).getSheetValues().slice(2);

  expect(report).toMatch(/Cup 1.*CHAMPION.*Standings.*Play-off.*SEMIFINALS.*Scoring leaders.*All-star team/s);
  expect(rowsOf('Standings')).toHaveLength(6);
  for (const [, rank, , name, , ...figures] of rowsOf('Standings'))
    expect(report).toMatch(new RegExp(`^ *${rank} +${name}.* ${figures[6]}–${figures[7]} +\\S+ +${figures[9]} `, 'm'));
  const [[, , topScorer]] = rowsOf('Skaters');
  expect(report.split('Scoring leaders')[1]).toContain(topScorer);

  const out = join(folder, 'skaters.pdf');
  expect(await shaibu(folder, 'export', 'skaters', '--tournament', 'Cup 1', '--out', out)).toMatchObject({ code: 0 });
  const [start, table] = textOfPdf(out).split('Cup 1 - Skaters');
  expect(start).toContain('All-star team');
  for (const [, , name] of rowsOf('Skaters')) expect(table).toContain(name);
});

test('odd names stay text on the schedule, and a printer that fails is named', async () => {
  const { app, page } = window;
  await openAt(page, { screen: 'tournament', tournamentId: await createEvening(HOSTILE) });
  const schedule = textOfPdf(await saveWith((await share('Schedule')).getByRole('button', { name: 'PDF' }), 's.pdf'));
  expect(schedule).toContain('<i>Evening</i> of 4');
  for (const name of HOSTILE) expect(schedule.split(name)).toHaveLength(1 + 3);

  // Stands in for the system's print dialog and its printer.
  await app.evaluate(({ app }) => {
    app.once('web-contents-created', (_event, contents) => {
      contents.print = async (_options, done) => {
        globalThis.printed = await contents.executeJavaScript('document.body.innerText');
        done(false, 'out of paper');
      };
    });
  });
  await (await share('Standings')).getByRole('button', { name: 'Print' }).click();
  await expect(page.getByRole('alert')).toContainText('Nothing was printed (out of paper)', { timeout: 60_000 });
  const printed = await app.evaluate(() => globalThis.printed);
  for (const name of HOSTILE) expect(printed).toContain(name);
});

test('a file that cannot be written names the cause, and can be tried again', async () => {
  const { app, page, folder } = window;
  await openAt(page, { screen: 'tournament', tournamentId: CUP, tab: 'stars' });
  await answerFileDialogs(app, join(folder, 'stick', 'goalies.json'));
  await page.getByRole('region', { name: 'Goalies' }).getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: 'JSON data' }).click();
  await expect(page.getByRole('alert')).toContainText('its folder does not exist', { timeout: 60_000 });
  mkdirSync(join(folder, 'stick'));
  const file = await saveWith(page.getByRole('button', { name: 'Try again' }), join('stick', 'goalies.json'));
  expect(JSON.parse(readFileSync(file, 'utf8'))).toHaveLength(6);
});

test("the all-star team is saved, and a player's card is copied, each as its preview shows it", async () => {
  const { app, page } = window;
  const pixelsOf = async (png) => {
    const image = await loadImage(png);
    const context = createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return Buffer.from(context.getImageData(0, 0, image.width, image.height).data);
  };
  const preview = async (button) => {
    await page.getByRole('button', { name: button }).click();
    await expect(page.locator('.card-preview[aria-busy="false"]')).toHaveAttribute('height', '1440');
    const pixels = await pixelsOf(await page.locator('.card-preview').evaluate((canvas) => canvas.toDataURL()));
    expect(new Set(new Uint32Array(pixels.buffer)).size).toBeGreaterThan(500);
    return pixels;
  };

  await openAt(page, { screen: 'tournament', tournamentId: CUP, tab: 'stars' });
  const team = await preview('Team card');
  await expectAccessible(page);
  const file = await saveWith(page.getByRole('button', { name: 'Save PNG' }), 'all-stars.png');
  expect((await pixelsOf(file)).equals(team)).toBe(true);

  await page.locator('.stars-card').getByRole('button').first().click();
  const card = await preview('Player card');
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByText('The picture is copied')).toBeVisible();
  const copied = await app.evaluate(({ clipboard }) => clipboard.readImage().toDataURL());
  expect((await pixelsOf(copied)).equals(card)).toBe(true);
});

test('the TV board follows a result from the command line, and closes on Escape', async () => {
  const board = await openBoard(await createEvening(HOSTILE));
  await expect(board.getByRole('region', { name: 'Next games' }).getByRole('listitem')).toHaveCount(4);
  await shaibu(window.folder, 'result', '<i>Evening</i> of 4', 'Ёжики', '<b>x</b>', '7-2');
  await expect(board.getByRole('region', { name: 'Latest result' })).toContainText(/7–2|2–7/);
  await expect(board.locator('.standings tbody tr').first()).toContainText('Ёжики');
  await expect(board.locator('.standings tbody tr').last()).toContainText('<b>x</b>');
  await expectAccessible(board);
  expect(await board.evaluate(() => innerWidth / screen.width)).toBeLessThan(0.8);

  const closed = board.waitForEvent('close');
  // The window may be gone before the key is up again.
  await board.keyboard.press('Escape').catch(() => {});
  await closed;
  await expect(window.page.getByRole('button', { name: 'TV board' })).toBeVisible();
});

test('the TV board shows every team from 2 to 32 at once, in large letters', async () => {
  for (const count of [2, 10, 14, 15, 32]) {
    const board = await openBoard(
      await createEvening(Array.from({ length: count }, (_, berth) => `Team ${berth + 1}`)),
    );
    await resize({ app: window.app, page: board }, 1280, 720);
    const names = await board.locator('.standings .entrant-team').evaluateAll((names) =>
      names.map((name) => ({
        isInside: name.getBoundingClientRect().bottom < name.closest('.panel').getBoundingClientRect().bottom,
        share: (Number.parseFloat(getComputedStyle(name).fontSize) * name.currentCSSZoom) / innerHeight,
      })),
    );
    expect(names.filter(({ isInside, share }) => isInside && share > 1 / 45)).toHaveLength(count);
    await board.close();
  }
});

test('with a second display, the TV board opens full screen, and it goes with the desk', async () => {
  const { app, page } = window;
  // Stands in for a TV, which the test's screen does not have.
  await app.evaluate(({ screen }) => {
    const [own] = screen.getAllDisplays();
    screen.getAllDisplays = () => [own, { ...own, id: own.id + 1 }];
  });
  const board = await openBoard(CUP);
  await expect(board.getByRole('listitem', { name: 'Champion' })).toBeVisible();
  await expect(board.getByRole('region', { name: 'Scoring leaders' }).locator('tbody tr')).toHaveCount(5);
  await expect.poll(() => board.evaluate(() => innerWidth / screen.width)).toBeCloseTo(1);

  // A spare window keeps the app running, so that the board is seen to close by itself.
  await app.evaluate(({ BrowserWindow }) => void new BrowserWindow({ show: false }));
  await Promise.all([board.waitForEvent('close'), page.close()]);
});
