// Installs what is missing and, with --build, builds what is out of date. It runs on Node 20 before anything is
// installed, so it is plain JavaScript, and it leaves standard output to the command that follows.
import { spawnSync } from 'node:child_process';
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

/** @returns {boolean} */
function hasLockedVersions() {
  const { '': _shaibu, ...packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8')).packages;
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    const manifest = join(root, folder, 'package.json');
    return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version === version : optional;
  });
}

/** @returns {void} */
function install() {
  // An install that was cut off leaves no stamp.
  const stamp = join(root, 'node_modules', '.set-up');
  if (existsSync(stamp) && hasLockedVersions()) return;
  console.error('Installing dependencies…');
  rmSync(stamp, { force: true });
  npm(process.execPath, INSTALL);
  if (!existsSync(OWN_NODE)) {
    npm(process.execPath, ['rebuild', 'node']);
    // npm leaves out each optional package that asks for a newer Node than runs npm, and Electron is one.
    npm(OWN_NODE, INSTALL);
  }
  writeFileSync(stamp, '');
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
