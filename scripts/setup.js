// Installs what is missing and, with --build, builds what is out of date. It runs on Node 20 before anything is
// installed, so it is plain JavaScript, and it leaves standard output to the command that follows.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const SOURCE_FOLDERS = ['core', 'db', 'electron', 'renderer', 'scripts'];

/** @param {string} command @returns {void} */
function run(command) {
  // Electron's binary is fetched when a window is first needed, so a failed download cannot spoil the install.
  const env = { ...process.env, ELECTRON_SKIP_BINARY_DOWNLOAD: '1' };
  const { status } = spawnSync(command, {
    cwd: root,
    env,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status === 0) return;
  console.error(`Shaibu could not be set up: "${command}" failed.`);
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
  run('npm install --no-save --include=dev --include=optional --no-audit --no-fund --loglevel=error');
  writeFileSync(stamp, lock);
}

/** @returns {void} */
function build() {
  const builtAt = statSync(join(root, 'out', 'main', '.built'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  if ([...sources, 'package-lock.json'].some((file) => statSync(join(root, file)).mtimeMs > builtAt))
    run('npm run -s prepare');
}

install();
if (process.argv.includes('--build')) build();
