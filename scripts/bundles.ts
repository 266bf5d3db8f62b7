import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig } from 'vite';

export const root = join(import.meta.dirname, '..');

const quiet: InlineConfig = { configFile: false, logLevel: 'error' };

/** The notices of the libraries and the typeface in a bundle. */
const license = { fileName: 'licenses.txt' };

export const rendererConfig: InlineConfig = {
  ...quiet,
  root: join(root, 'renderer'),
  plugins: [react()],
  build: {
    outDir: '../out/renderer',
    emptyOutDir: true,
    license,
    assetsInlineLimit: 0,
    target: 'chrome146',
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
  },
};

/** The main process, the command line, the workers and the preload script. A release has no `devOrigin`. */
export async function buildMain(devOrigin: string | null = null): Promise<void> {
  const workers = globSync('electron/**/*.worker.ts', { cwd: root }).map((file) => [basename(file, '.ts'), file]);
  const entries = { main: 'electron/window/main.ts', cli: 'electron/cli/cli.ts', ...Object.fromEntries(workers) };
  const define = { DEV_ORIGIN: JSON.stringify(devOrigin), 'process.env.SHAIBU_BUILD': JSON.stringify(sourcesHash()) };
  await build({ ...nodeConfig(entries, 'es'), define });
  // A sandboxed preload script cannot be an ES module.
  await build(nodeConfig({ preload: 'electron/window/preload.ts' }, 'cjs'));
}

function sourcesHash(): string {
  const files = globSync('{core,db,electron}/**/*.ts', { cwd: root }).sort();
  return hash('sha1', Buffer.concat(files.map((file) => readFileSync(join(root, file))))).slice(0, 12);
}

function nodeConfig(input: Record<string, string>, format: 'es' | 'cjs'): InlineConfig {
  const ending = format === 'es' ? 'js' : 'cjs';
  return {
    ...quiet,
    root,
    ssr: { noExternal: true, external: ['better-sqlite3', 'piscina'] },
    build: {
      ssr: true,
      outDir: 'out/main',
      emptyOutDir: format === 'es',
      license: format === 'es' && license,
      // One flat folder, so that any chunk finds the workers and the preload script beside it.
      rolldownOptions: {
        input,
        // `ssr.external` needs the package installed, and npm drops this one when its download fails.
        external: ['electron'],
        // The names of functions stay, so that a stack in the log can be read.
        output: {
          minify: { mangle: { keepNames: true } },
          format,
          entryFileNames: `[name].${ending}`,
          chunkFileNames: `[name]-[hash].${ending}`,
        },
      },
    },
  };
}
