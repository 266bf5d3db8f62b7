import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { app, Menu } from 'electron';
import { dataFolder } from '../data-folder.ts';
import { openStore } from '../services/store.ts';
import { openGate } from './gate.ts';
import { declareScheme, servePages } from './protocol.ts';
import { createWindow, loadPage } from './windows.ts';

const { values } = parseArgs({ options: { data: { type: 'string' } }, strict: false });
const folder = dataFolder(values.data as string | undefined);
app.setPath('userData', join(folder, 'window'));
declareScheme();
Menu.setApplicationMenu(null);

void app.whenReady().then(() => {
  servePages();
  openGate(openStore(folder));
  void loadPage(createWindow({ width: 1280, height: 800, useContentSize: true }));
});
