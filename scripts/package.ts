import { spawnSync } from 'node:child_process';
import { dirname, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'electron-builder';
import { electronBinary } from '../electron/launcher/runtime.ts';
import { buildDeb } from './deb.ts';

const { values } = parseArgs({
  options: { dir: { type: 'boolean' }, deb: { type: 'boolean' }, out: { type: 'string', default: 'release' } },
});

// A runtime from elsewhere means that downloads fail here, and each of electron-builder's installers downloads its tools.
const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH || dirname(electronBinary());
const isOffline = !runtime.includes(`${sep}node_modules${sep}`);
const wantsAll = !values.dir && !values.deb;
const wantsDeb =
  values.deb || (wantsAll && process.platform === 'linux' && spawnSync('dpkg-deb', ['--version']).status === 0);
if (wantsAll && isOffline)
  console.error("Electron's downloads are out of reach here, so the installers that need them are left out.");
if (wantsAll && !wantsDeb && process.platform === 'linux')
  console.error('There is no dpkg-deb here, so the deb is left out.');

let unpacked = '';
await build({
  dir: !wantsAll || isOffline,
  publish: 'never',
  config: {
    directories: { output: values.out },
    electronFuses: { enableCookieEncryption: process.platform !== 'darwin' },
    afterPack: ({ appOutDir }) => {
      unpacked = appOutDir;
    },
    ...(isOffline && { electronDist: runtime }),
  },
});
if (wantsDeb) buildDeb(unpacked, values.out);
