import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { electronBinary, PACKAGE_ROOT, rootFlags } from './runtime.ts';

/** Runs the app in Electron with these arguments, and gives its exit code. */
export async function runInElectron(args: readonly string[]): Promise<number> {
  // Some editors' terminals set this, and it would turn Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE: _unwanted, ...env } = process.env;
  // Chromium's own chatter about D-Bus and graphics drivers is no message for the user.
  const child = spawn(electronBinary(), [PACKAGE_ROOT, ...rootFlags(), '--log-level=3', ...args], {
    env,
    stdio: 'inherit',
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'exit');
  return code ?? 1;
}
