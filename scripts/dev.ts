import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, relative } from 'node:path';
import { createServer } from 'vite';
import { electronBinary, rootFlags } from '../electron/launcher/runtime.ts';
import { buildMain, rendererConfig, root } from './bundles.ts';

const MAIN_FOLDERS = ['core', 'db', 'electron'];

const server = await (
  await createServer({ ...rendererConfig, logLevel: 'info', server: { host: '127.0.0.1' } })
).listen();
const origin = new URL(server.resolvedUrls?.local[0] ?? '').origin;
let electron: ChildProcess | undefined;

async function restart(): Promise<void> {
  await buildMain(origin);
  if (electron?.removeAllListeners('exit').kill()) await once(electron, 'exit');
  electron = spawn(electronBinary(), [root, ...rootFlags(), ...process.argv.slice(2)], { stdio: 'inherit' });
  electron.on('exit', (code) => process.exit(code));
}

// The page reloads by itself. The main process has to start again.
let restarted = restart();
server.watcher.add(MAIN_FOLDERS.map((folder) => join(root, folder))).on('change', (file) => {
  if (!relative(root, file).startsWith('renderer')) restarted = restarted.then(restart).catch(console.error);
});
