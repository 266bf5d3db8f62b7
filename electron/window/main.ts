import { accessSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { app, Menu } from 'electron';
import { cacheFolder, dataFolder } from '../data-folder.ts';
import { lockDown } from './lockdown.ts';
import { startWindow } from './main-window.ts';
import { declareScheme } from './protocol.ts';

const { values, tokens } = parseArgs({
  args: process.argv.slice(1),
  options: { data: { type: 'string' } },
  strict: false,
  tokens: true,
});
// Outside a package, the first word is the app's folder.
const command = tokens.filter((token) => token.kind === 'positional')[app.isPackaged ? 0 : 1];
const folder = dataFolder(typeof values.data === 'string' ? values.data : undefined);

/** Chromium's own files. Where the data folder cannot be written, the window must still open to say so. */
function profileFolder(name: string): string {
  const profile = join(cacheFolder(folder), name);
  try {
    mkdirSync(profile, { recursive: true });
    accessSync(profile, constants.W_OK);
    return profile;
  } catch {
    return mkdtempSync(join(tmpdir(), 'shaibu-'));
  }
}

const isCommand = command !== undefined || values.help || values.version;
// A command may run beside the window, and two processes cannot share a profile.
app.setPath('userData', profileFolder(isCommand ? 'command' : 'window'));
// Workers learn of the cache only from the environment.
process.env.NODE_COMPILE_CACHE ??= join(app.getPath('userData'), 'main-code');
enableCompileCache();
// The app makes no request, so a process for the network would only lengthen the launch.
const features = [app.commandLine.getSwitchValue('enable-features'), 'NetworkServiceInProcess2'];
app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join());
// Most of what a long table allocates lives on. A roomy old heap keeps full collections away while it is drawn, and a small
// young one keeps each minor collection within a frame, unless it has to wait for helpers on busy cores.
app.commandLine.appendSwitch(
  'js-flags',
  '--initial-old-space-size=128 --min-semi-space-size=2 --max-semi-space-size=2 --no-parallel-scavenge',
);
// To keep subpixel lettering on a low-density screen, Chromium would draw a list again for each frame of a scroll, or make a
// layer of every panel in it.
app.commandLine.appendSwitch('enable-prefer-compositing-to-lcd-text');
declareScheme();
lockDown();
Menu.setApplicationMenu(null);

if (isCommand) {
  const args = command ? process.argv.slice(1 + command.index) : [values.help ? '--help' : '--version'];
  void import('./command.ts').then(({ runCommand }) => runCommand(['--data', folder, ...args]));
} else if (app.requestSingleInstanceLock()) startWindow(folder);
else app.quit();
