import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { databaseFile } from '../../electron/data-folder.ts';
import { electronBinary, PACKAGE_ROOT, rootFlags } from '../../electron/launcher/runtime.ts';
import { logFile } from '../../electron/log.ts';
import { scratchFolder, shaibu } from '../support/store.ts';
import {
  answerFileDialogs,
  call,
  expectAccessible,
  launch,
  menuIsFilled,
  menuLabels,
  openAt,
  resize,
} from './support/app.ts';

const button = (page, name) => page.getByRole('button', { name });

async function chooseInMenu(app, id) {
  await menuIsFilled(app);
  await app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id);
}

test('the window opens at the size and on the screen where it was closed', async () => {
  const first = await launch();
  await expect(button(first.page, 'Start a tournament')).toBeFocused();
  await expectAccessible(first.page);
  await button(first.page, 'Teams').click();
  await menuIsFilled(first.app);
  await resize(first, 1000, 700);
  await first.app.close();
  const { app, page, faults } = await launch(first.folder);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Teams and rosters');
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([1000, 700]);
  expect([...first.faults, ...faults]).toEqual([]);
  await app.close();
});

test('a second launch brings the first window forward, and ends', async () => {
  const { app, folder } = await launch();
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  const [code] = await once(
    spawn(electronBinary(), [PACKAGE_ROOT, '--data', folder, ...rootFlags()], { stdio: 'ignore' }),
    'exit',
  );
  expect(code).toBe(0);
  await expect
    .poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.isVisible())))
    .toEqual([true]);
  await app.close();
});

test('the command line and the window write at once, and the window shows it', async () => {
  const { app, page, folder } = await launch();
  await shaibu(folder, 'create', 'Cup', '--minutes', '1', '--playoff', '0');
  await expect(button(page, 'Continue the tournament')).toContainText('Cup · 0 of 15');
  let isSimulating = true;
  const simulated = shaibu(folder, 'simulate', 'Cup', '--games', '8').finally(() => {
    isSimulating = false;
  });
  let writes = 0;
  while (isSimulating) await call(page, 'saveSettings', { volume: (++writes % 10) / 10 });
  expect((await simulated).code).toBe(0);
  await expect(button(page, 'Continue the tournament')).toContainText('Cup · 8 of 15');
  await app.close();
});

test('the menu backs up, undoes and restores', async () => {
  const { app, page } = await launch();
  await answerFileDialogs(app, join(scratchFolder(), 'evening.db'));
  await call(page, 'startDefaultTournament');
  await chooseInMenu(app, 'backUp');
  await expect(page.getByRole('status')).toContainText('evening.db');
  await chooseInMenu(app, 'undo');
  await expect(button(page, 'Continue the tournament')).toBeHidden();
  await chooseInMenu(app, 'restore');
  await expectAccessible(page);
  await button(page, 'Choose the file').click();
  await expect(button(page, 'Continue the tournament')).toBeVisible();
  await app.close();
});

test('a damaged database is set aside, and its backup is one click away', async () => {
  const folder = scratchFolder();
  await shaibu(folder, 'create', 'Cup');
  await shaibu(folder, 'export', 'games');
  writeFileSync(databaseFile(folder), 'Not a database any more');
  const { app, page } = await launch(folder);
  await expect(page.getByRole('dialog')).toContainText('The latest good backup is from');
  await expectAccessible(page);
  await button(page, 'Restore it').click();
  await expect(button(page, 'Continue the tournament')).toContainText('Cup');
  await app.close();
});

test('a data folder that cannot be written is named, and can be tried again', async () => {
  const obstacle = join(scratchFolder(), 'data');
  writeFileSync(obstacle, '');
  const { app, page } = await launch(obstacle);
  await expect(page.getByRole('alert')).toContainText(`${obstacle} cannot be a folder`);
  rmSync(obstacle);
  await button(page, 'Try again').click();
  await expect(button(page, 'Start a tournament')).toBeVisible();
  await app.close();
});

test('a screen that fails shows the way back, and the fault is logged', async () => {
  const { app, page, folder } = await launch();
  await openAt(page, { screen: 'match', sheet: {} });
  await expect(page.getByRole('alert')).toContainText('This screen could not be shown');
  await button(page, 'Main menu').click();
  await expect(button(page, 'Start a tournament')).toBeVisible();
  expect(readFileSync(logFile(folder), 'utf8')).toContain('TypeError');
  await app.close();
});

test('a crashed page comes back at the menu, and the crash is logged', async () => {
  const { app, folder } = await launch();
  await menuIsFilled(app);
  const text = await app.evaluate(async ({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    const reopened = new Promise((resolve) =>
      contents.once('render-process-gone', () => contents.once('did-finish-load', resolve)),
    );
    process.kill(contents.getOSProcessId(), 'SIGKILL');
    await reopened;
    return contents.executeJavaScript(`new Promise(function look(resolve) {
      if (document.querySelector('.home') && document.querySelector('.toast')) resolve(document.body.textContent);
      else setTimeout(look, 20, resolve);
    })`);
  });
  expect(text).toMatch(/Start a tournament.*was opened again/);
  expect(readFileSync(logFile(folder), 'utf8')).toContain("A page's process ended: killed");
  await app.close();
});

test('the app follows a Russian system, and can be switched', async () => {
  const { app, page } = await launch(scratchFolder(), { LANGUAGE: 'ru' });
  await expect(button(page, 'Начать турнир')).toBeVisible();
  await expect.poll(() => menuLabels(app)).toContain('Файл');
  await expect(call(page, 'undo')).rejects.toThrow('Отменять нечего.');
  await call(page, 'saveSettings', { language: 'en' });
  await expect(button(page, 'Start a tournament')).toBeVisible();
  await expect.poll(() => menuLabels(app)).toContain('File');
  await app.close();
});
