import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { electronBinary, hasDisplay, PACKAGE_ROOT } from '../electron/launcher/runtime.ts';

/** Large enough for a 4K window, and for a tall one. */
export const VIRTUAL_SCREEN = '-screen 0 3840x2200x24';

/** Runs a Node script that opens windows, under Xvfb where there is no display, and gives its exit code. */
export function runWithDisplay(args: readonly string[]): number {
  // Fetch Electron once, before any script asks for it.
  electronBinary();
  if (hasDisplay()) return spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
  spawnSync('bash', [join(PACKAGE_ROOT, 'scripts', 'electron-runtime'), '--libraries'], { stdio: 'inherit' });
  const { status, error } = spawnSync('xvfb-run', ['-a', '-s', VIRTUAL_SCREEN, process.execPath, ...args], {
    stdio: 'inherit',
    env: { ...process.env, SHAIBU_XVFB: '1' },
  });
  if (error) console.error('There is no display, and xvfb-run is missing. Install the xvfb package.');
  return status ?? 1;
}

if (import.meta.main) process.exitCode = runWithDisplay(process.argv.slice(2));
