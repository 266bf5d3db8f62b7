import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Refusal } from '../../core/refusal.ts';

/** Two folders up from both this source file and its bundle. */
export const PACKAGE_ROOT = join(import.meta.dirname, '..', '..');

const ADD_PACKAGE = 'npm install --prefix . --no-save --ignore-scripts electron@41';

const require = createRequire(import.meta.url);

/** Electron's executable, fetched first if this machine lacks it. */
export function electronBinary(): string {
  const chosen = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const binary = chosen
    ? executableIn(chosen)
    : (ownBinary() ?? condaBinary('--installed') ?? download() ?? fetchFromConda());
  if (!binary || !existsSync(binary)) throw new Refusal('app.launch.noElectron');
  return binary;
}

/** Where each system's download of Electron keeps the program. */
export function executableIn(folder: string, platform: NodeJS.Platform = process.platform): string {
  if (platform === 'darwin') return join(folder, 'Electron.app', 'Contents', 'MacOS', 'Electron');
  return join(folder, platform === 'win32' ? 'electron.exe' : 'electron');
}

/** Chromium refuses to start its sandbox as root. */
export function rootFlags(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

function ownBinary(): string | undefined {
  try {
    return require('electron') as string;
  } catch {
    // The package throws until its binary is there, and may be missing itself.
    return undefined;
  }
}

function download(): string | undefined {
  console.error('Downloading Electron…');
  const env = { ...process.env, ELECTRON_SKIP_BINARY_DOWNLOAD: '' };
  const besideBundles = { cwd: join(PACKAGE_ROOT, 'out'), env, stdio: 'ignore' } as const;
  const hasPackage = require.resolve.paths('electron')?.some((folder) => existsSync(join(folder, 'electron')));
  // npm leaves the optional package out under Node 20, and drops it after a failed download.
  if (!hasPackage) spawnSync(ADD_PACKAGE, { ...besideBundles, shell: true });
  spawnSync(process.execPath, ['-e', "require('electron/install.js')"], besideBundles);
  return ownBinary();
}

function fetchFromConda(): string | undefined {
  if (!isLinuxX64() || spawnSync('micromamba', ['--version']).status !== 0) return undefined;
  console.error("Electron's own download failed, so Shaibu takes the same runtime from conda-forge with micromamba.");
  return condaBinary();
}

function condaBinary(...flags: string[]): string | undefined {
  if (!isLinuxX64()) return undefined;
  const script = join(PACKAGE_ROOT, 'scripts', 'electron-runtime');
  const { status, stdout } = spawnSync('bash', [script, ...flags], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return status === 0 ? join(stdout.trim(), 'electron') : undefined;
}

function isLinuxX64(): boolean {
  return process.platform === 'linux' && process.arch === 'x64';
}
