import { dirname, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'electron-builder';
import { electronBinary } from '../electron/launcher/runtime.ts';

const { values } = parseArgs({ options: { dir: { type: 'boolean' }, out: { type: 'string', default: 'release' } } });

// A runtime from elsewhere means that downloads fail here, and each installer's target downloads its tools.
const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH || dirname(electronBinary());
const isOffline = !runtime.includes(`${sep}node_modules${sep}`);
if (isOffline && !values.dir)
  console.error("Electron's downloads are out of reach here, so only the unpacked app is built.");

await build({
  dir: values.dir || isOffline,
  publish: 'never',
  config: {
    directories: { output: values.out },
    electronFuses: { enableCookieEncryption: process.platform !== 'darwin' },
    ...(isOffline && { electronDist: runtime }),
  },
});
