import { app, type BrowserWindow, dialog, type MenuItemConstructorOptions as Item, Menu, shell } from 'electron';
import type { MenuCommand } from '../../core/api.ts';
import { type Language, translator } from '../../core/text/translate.ts';
import { tellWindows } from './windows.ts';

const LINE: Item = { type: 'separator' };

export function showMenu(window: BrowserWindow, language: Language, dataFolder: string): void {
  const t = translator(language);
  const isMac = process.platform === 'darwin';
  const command = (name: MenuCommand, label: string, accelerator?: string): Item => ({
    id: name,
    label,
    accelerator,
    click: () => tellWindows({ kind: 'menu', command: name }),
  });
  const file: Item[] = [
    command('newTournament', t('app.menu.newTournament'), 'CmdOrCtrl+N'),
    command('quickMatch', t('app.menu.quickMatch'), 'CmdOrCtrl+Shift+N'),
    command('import', t('app.menu.import'), 'CmdOrCtrl+O'),
    LINE,
    command('backUp', t('app.menu.backUp'), 'CmdOrCtrl+Shift+S'),
    command('restore', t('app.menu.restore')),
    LINE,
    command('settings', t('app.menu.settings'), 'CmdOrCtrl+,'),
    LINE,
    { role: 'close', label: t('app.menu.closeWindow') },
    ...(isMac ? [] : [{ role: 'quit', label: t('app.menu.quit') } satisfies Item]),
  ];
  const edit: Item[] = [
    command('undo', t('app.undo'), 'CmdOrCtrl+Z'),
    command('redo', t('app.redo'), process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
    LINE,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role, label: t(`app.menu.${role}`) })),
  ];
  const view: Item[] = [
    command('home', t('app.home'), 'CmdOrCtrl+Shift+H'),
    LINE,
    { role: 'togglefullscreen', label: t('app.menu.fullScreen') },
    { role: 'minimize', label: t('app.menu.minimize') },
    ...(DEV_ORIGIN ? [{ role: 'toggleDevTools' } satisfies Item] : []),
  ];
  const about = { message: `Shaibu ${app.getVersion()}`, detail: t('app.start.tagline'), buttons: [t('app.close')] };
  const help: Item[] = [
    command('practice', t('app.menu.practice'), 'F1'),
    { label: t('app.menu.dataFolder'), click: () => void shell.openPath(dataFolder) },
    { label: t('app.menu.about'), click: () => void dialog.showMessageBox(window, about) },
  ];
  const menu = Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } satisfies Item] : []),
    { label: t('app.menu.file'), submenu: file },
    { label: t('app.menu.edit'), submenu: edit },
    { label: t('app.menu.view'), submenu: view },
    { label: t('app.menu.help'), submenu: help },
  ]);
  Menu.setApplicationMenu(menu);
}
