import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig, type Plugin } from 'vite';

export const root = join(import.meta.dirname, '..');

const quiet: InlineConfig = { configFile: false, logLevel: 'error' };

/** The notices of the libraries and the typeface in a bundle. */
const license = { fileName: 'licenses.txt' };

/** V8's hint, which has to be the script's first line. Its code cache then holds the functions that draw the menu too. */
const compiledAtOnce: Plugin = {
  name: 'compiled-at-once',
  generateBundle: {
    order: 'post',
    handler(_options, files) {
      for (const file of Object.values(files))
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

export const rendererConfig: InlineConfig = {
  ...quiet,
  root: join(root, 'renderer'),
  plugins: [react(), compiledAtOnce],
  build: {
    outDir: '../out/renderer',
    emptyOutDir: true,
    license,
    assetsInlineLimit: 0,
    target: 'chrome146',
    reportCompressedSize: false,
    // The files are local, and a link for each holds up the click or the launch that asks for them.
    modulePreload: false,
  },
};

const ENTRIES = { main: 'electron/window/main.ts', cli: 'electron/cli/cli.ts', preload: 'electron/window/preload.ts' };

/** The main process, the command line, the workers and the preload script. A release has no `devOrigin`. */
export async function buildMain(devOrigin: string | null = null): Promise<void> {
  const workers = globSync('electron/**/*.worker.ts', { cwd: root }).map((file) => [basename(file, '.ts'), file]);
  await build({
    ...quiet,
    root,
    define: { DEV_ORIGIN: JSON.stringify(devOrigin), 'process.env.SHAIBU_BUILD': JSON.stringify(sourcesHash()) },
    ssr: { noExternal: true, external: ['better-sqlite3', 'piscina'] },
    build: {
      ssr: true,
      outDir: 'out/main',
      emptyOutDir: true,
      license,
      // One flat folder, so that any chunk finds the workers and the preload script beside it.
      rolldownOptions: {
        input: { ...ENTRIES, ...Object.fromEntries(workers) },
        // `ssr.external` needs the package installed, and npm drops this one when its download fails.
        external: ['electron'],
        output: {
          // The names of functions stay, so that a stack in the log can be read.
          minify: { mangle: { keepNames: true } },
          // Each thread would first have to compile Node's loader of ES modules, and a sandboxed preload cannot be one.
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  });
}

function sourcesHash(): string {
  const files = globSync('{core,db,electron}/**/*.ts', { cwd: root }).sort();
  return hash('sha1', Buffer.concat(files.map((file) => readFileSync(join(root, file))))).slice(0, 12);
}
