#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The SQLite binary crashes Node 20, so an older Node hands over to the one that the package brings.
const NEEDED_NODE = 24;
const cli = new URL('../out/main/cli.cjs', import.meta.url);

// npm runs a script in the package's folder, but the user's file names are relative to their own.
if (process.env.npm_lifecycle_event === 'shaibu' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

if (Number.parseInt(process.versions.node, 10) >= NEEDED_NODE) await import(cli.href);
else handOver();

/** @returns {void} */
function handOver() {
  const folder = dirname(createRequire(import.meta.url).resolve('node/package.json'));
  const node = join(folder, 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
  if (!existsSync(node)) {
    console.error(
      `Shaibu needs Node ${NEEDED_NODE}. Install it, or install Shaibu again with install scripts allowed.`,
    );
    process.exit(1);
  }
  const child = spawn(node, [fileURLToPath(cli), ...process.argv.slice(2)], { stdio: 'inherit' });
  process.on('SIGINT', () => child.kill('SIGINT'));
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  child.on('exit', (code) => process.exit(code ?? 1));
}
