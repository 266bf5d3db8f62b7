import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig } from 'vite';

const root = join(import.meta.dirname, '..');
const quiet: InlineConfig = { configFile: false, logLevel: 'error' };

function buildForNode(input: Record<string, string>, format: 'es' | 'cjs', emptyOutDir: boolean): Promise<unknown> {
  const ending = format === 'es' ? 'js' : 'cjs';
  return build({
    ...quiet,
    root,
    ssr: { noExternal: true, external: ['electron', 'better-sqlite3', 'piscina'] },
    build: {
      ssr: true,
      outDir: 'out/main',
      emptyOutDir,
      // One flat folder, so that any chunk finds the workers and the preload script beside it.
      rolldownOptions: {
        input,
        output: { format, entryFileNames: `[name].${ending}`, chunkFileNames: `[name]-[hash].${ending}` },
      },
    },
  });
}

const workers = globSync('electron/**/*.worker.ts', { cwd: root }).map((file) => [basename(file, '.ts'), file]);
await buildForNode(
  { main: 'electron/window/main.ts', cli: 'electron/cli/cli.ts', ...Object.fromEntries(workers) },
  'es',
  true,
);
await buildForNode({ preload: 'electron/window/preload.ts' }, 'cjs', false);
await build({
  ...quiet,
  root: join(root, 'renderer'),
  plugins: [react()],
  build: {
    outDir: '../out/renderer',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: 'chrome146',
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
  },
});
