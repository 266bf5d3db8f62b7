import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { buildMain, rendererConfig, root } from './bundles.ts';
import { renderIcon } from './icon.ts';

await buildMain();
await build(rendererConfig);
await renderIcon(join(root, 'out', 'icon.png'));
// setup.js builds again when a source is newer than this.
writeFileSync(join(root, 'out', 'main', '.built'), '');
