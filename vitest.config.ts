import './tests/support/compile-cache.ts';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // Loading the sources anew for each file would take a third of the run.
    isolate: false,
    // A limit against hangs only: some tests play whole matches on the real table.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Node runs the sources as they are; Vite's module runner would slow the table's inner loop several times.
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
