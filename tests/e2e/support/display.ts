import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { VIRTUAL_SCREEN } from '../../../scripts/display.ts';

/** Starts an X server that ends with this process, and gives its name for DISPLAY. */
export async function ownDisplay() {
  const flags = ['-displayfd', '1', '-noreset', ...VIRTUAL_SCREEN.split(' ')];
  const server = spawn('Xvfb', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => server.kill());
  const number = String(await once(server.stdout, 'data')).trim();
  server.stdout.unref();
  server.unref();
  return `:${number}`;
}
