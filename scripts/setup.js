// Installs what is missing and, with --build, builds what is out of date. It runs on Node 20 before anything is
// installed, so it is plain JavaScript, and it leaves standard output to the command that follows.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const SOURCE_FOLDERS = ['core', 'db', 'electron', 'renderer', 'scripts'];
const OWN_NODE = join(root, 'node_modules', 'node', 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
// Without install scripts nothing is compiled, and a failed download of Electron cannot spoil the install.
const INSTALL = 'install --no-save --ignore-scripts --include=dev --include=optional --no-audit --no-fund'.split(' ');

/** @param {string} node @param {string[]} args @returns {void} */
function npm(node, args) {
  const { status } = spawnSync(node, [String(process.env.npm_execpath), '--loglevel=error', ...args], {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status === 0) return;
  console.error(`Shaibu could not be set up: "npm ${args.join(' ')}" failed.`);
  process.exit(1);
}

/** @returns {void} */
function install() {
  const stamp = join(root, 'node_modules', '.installed-from');
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  console.error('Installing dependencies…');
  rmSync(stamp, { force: true });
  npm(process.execPath, INSTALL);
  if (!existsSync(OWN_NODE)) {
    npm(process.execPath, ['rebuild', 'node']);
    // npm leaves out each optional package that asks for a newer Node than runs npm, and Electron is one.
    npm(OWN_NODE, INSTALL);
  }
  writeFileSync(stamp, lock);
}

/** @returns {void} */
function build() {
  const builtAt = statSync(join(root, 'out', 'main', '.built'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  if ([...sources, 'package-lock.json'].some((file) => statSync(join(root, file)).mtimeMs > builtAt))
    npm(OWN_NODE, ['run', '-s', 'prepare']);
}

install();
if (process.argv.includes('--build')) build();
