import { join } from 'node:path';
import { expect, test } from 'vitest';
import { executableIn } from '../../../electron/launcher/runtime.ts';
import lock from '../../../package-lock.json' with { type: 'json' };

// npm drops this field whenever it writes the lock, and `npm install` then needs Python and a compiler. Put it back.
test('the lock says that SQLite needs no compiling', () => {
  expect(lock.packages['node_modules/better-sqlite3'].gypfile).toBe(false);
});

test.each([
  ['linux', 'electron'],
  ['win32', 'electron.exe'],
  ['darwin', 'Electron.app/Contents/MacOS/Electron'],
])("on %s, the user's own folder of Electron has the program at %s", (platform, program) => {
  expect(executableIn('dist', platform)).toBe(join('dist', program));
});
