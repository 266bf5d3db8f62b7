// What Shaibu asks of the system. Its dialogs, printer, second display and screen saver are out of a test's reach, so
// each is replaced by a stand-in that notes what it was handed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { scratchFolder } from '../support/store.ts';
import { call, launch, menuIsFilled, openAt } from './support/app.ts';

let app;
let page;
let tournamentId;

test.beforeAll(async () => {
  ({ app, page } = await launch());
  const entrants = ['CAN', 'RUS', 'FIN'].map((team) => ({ team }));
  tournamentId = await call(page, 'createTournament', { name: 'A/B: "Cup"?', entrants });
});
test.afterAll(() => app.close());

/** Makes the call, and gives its answer and the options of the file dialog. Without a `file`, the user cancels. */
async function withDialog(name, input, file = undefined) {
  await app.evaluate(({ dialog, BrowserWindow }, file) => {
    const standIn = async (parent, options) => {
      globalThis.asked = { ...options, isModal: parent instanceof BrowserWindow };
      return { canceled: !file, filePath: file ?? '', filePaths: file ? [file] : [] };
    };
    Object.assign(dialog, { showSaveDialog: standIn, showOpenDialog: standIn });
  }, file);
  return { answer: await call(page, name, input), ...(await app.evaluate(() => globalThis.asked)) };
}

test('a save dialog offers a name that any system takes, its own kind of file, and the folder last used', async () => {
  const documents = await app.evaluate(({ app }) => app.getPath('documents'));
  const standings = { table: { what: 'standings', tournamentId }, format: 'csv' };
  expect(await withDialog('exportTable', standings)).toEqual({
    answer: null,
    isModal: true,
    defaultPath: join(documents, 'A_B_ _Cup__ - Standings.csv'),
    filters: [{ name: 'CSV table', extensions: ['csv'] }],
    properties: ['showOverwriteConfirmation'],
  });

  const stick = scratchFolder();
  const { answer } = await withDialog('exportTable', standings, join(stick, 'table.csv'));
  expect(readFileSync(answer, 'utf8')).toContain('Finland');
  expect(await withDialog('savePaper', { tournamentId, document: 'schedule' })).toMatchObject({
    answer: null,
    defaultPath: join(stick, 'A_B_ _Cup__ - Schedule.pdf'),
    filters: [{ extensions: ['pdf'] }],
  });
  expect(await withDialog('backUp', undefined)).toMatchObject({
    answer: null,
    defaultPath: expect.stringMatching(/Shaibu \d{4}-\d\d-\d\d\.db$/),
    filters: [{ extensions: ['db'] }, { extensions: ['*'] }],
  });
});

test('an open dialog asks for one file of the right kind, and cancelling it changes nothing', async () => {
  const oneFile = { isModal: true, properties: ['openFile'] };
  expect(await withDialog('restore', undefined)).toMatchObject({
    ...oneFile,
    answer: false,
    filters: [{ extensions: ['db'] }, { extensions: ['*'] }],
  });
  const { filters, ...importing } = await withDialog('chooseImportFile', undefined);
  expect(importing).toMatchObject({ ...oneFile, answer: null });
  expect(filters[0].extensions).toEqual(expect.arrayContaining(['csv', 'txt', 'xlsx']));
  expect(await call(page, 'tournamentNames')).toHaveLength(1);
});

test('the print dialog is shown for the finished page with its colours, and cancelling it is no fault', async () => {
  await app.evaluate(({ app }) => {
    app.once('web-contents-created', (_event, contents) => {
      contents.print = async (options, done) => {
        globalThis.printed = { options, text: await contents.executeJavaScript('document.body.innerText') };
        done(false, 'Print job canceled');
      };
    });
  });
  await call(page, 'printPaper', { tournamentId, document: 'standings' });
  expect(await app.evaluate(({ BrowserWindow }) => [globalThis.printed, BrowserWindow.getAllWindows().length])).toEqual(
    [{ options: { printBackground: true }, text: expect.stringContaining('Finland') }, 1],
  );
});

test('the display stays awake under a running match and the TV board, which goes to the other display', async () => {
  const tv = await app.evaluate(({ powerSaveBlocker, screen }) => {
    const started = [];
    const { start } = powerSaveBlocker;
    powerSaveBlocker.start = (kind) => {
      started.push({ kind, id: start.call(powerSaveBlocker, kind) });
      return started.at(-1).id;
    };
    globalThis.blockers = () => started.filter(({ id }) => powerSaveBlocker.isStarted(id)).map(({ kind }) => kind);
    const [own] = screen.getAllDisplays();
    const bounds = { x: own.bounds.width - 640, y: 100, width: 640, height: 360 };
    screen.getAllDisplays = () => [own, { ...own, id: own.id + 1, bounds }];
    return bounds;
  });
  const expectBlockers = (kinds) => expect.poll(() => app.evaluate(() => globalThis.blockers())).toEqual(kinds);
  const AWAKE = ['prevent-display-sleep'];

  await openAt(page, { screen: 'practice' });
  await expectBlockers(AWAKE);
  await page.locator('html[data-playing]').waitFor();
  await page.keyboard.press('Escape');
  await expectBlockers([]);
  await page.getByRole('button', { name: 'Resume' }).click();
  await expectBlockers(AWAKE);
  await openAt(page, { screen: 'home' });
  await expectBlockers([]);

  await app.evaluate(({ app }) => {
    app.once('browser-window-created', (_event, window) => {
      window.setFullScreen = (fillsIt) => {
        globalThis.opened = { ...window.getBounds(), fillsIt };
      };
    });
  });
  const [board] = await Promise.all([app.waitForEvent('window'), call(page, 'openBoard', tournamentId)]);
  await expectBlockers(AWAKE);
  expect(await app.evaluate(() => globalThis.opened)).toEqual({ ...tv, fillsIt: true });
  await board.close();
  await expectBlockers([]);
});

test('Ctrl+Z takes back the last change, but in a field it takes back the typing', async () => {
  test.skip(process.platform !== 'linux', 'Elsewhere the menu takes its keys from the system alone.');
  // Playwright's own keys go to the page and no further, and so never reach the menu.
  const pressZ = (...modifiers) =>
    app.evaluate(({ webContents }, modifiers) => {
      for (const type of ['keyDown', 'keyUp'])
        webContents.getAllWebContents()[0].sendInputEvent({ type, keyCode: 'Z', modifiers });
    }, modifiers);
  await menuIsFilled(app);
  await call(page, 'renameTournament', { tournamentId, name: 'Spring Cup' });
  await openAt(page, { screen: 'tournament', tournamentId });
  const title = page.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('Spring Cup');
  await pressZ('control');
  await expect(title).toHaveText('A/B: "Cup"?');
  await pressZ('control', 'shift');
  await expect(title).toHaveText('Spring Cup');

  await openAt(page, { screen: 'teams' });
  await page.getByRole('button', { name: /^New team/ }).click();
  const name = page.getByRole('textbox', { name: 'Name' });
  // At once, because Chromium starts a new step of undo whenever the page changes between two keys.
  await name.focus();
  await page.keyboard.insertText('Otters');
  await expect(name).toHaveValue('Otters');
  await pressZ('control');
  await expect(name).toHaveValue('');
  expect(await call(page, 'tournamentNames')).toMatchObject([{ name: 'Spring Cup' }]);
});
