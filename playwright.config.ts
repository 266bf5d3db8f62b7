import './tests/support/compile-cache.ts';
import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { ownDisplay } from './tests/e2e/support/display.ts';

// A match needs the keyboard focus, so tests run side by side only where each can have a display to itself.
const hasXvfb = Boolean(process.env.SHAIBU_XVFB);
if (hasXvfb && process.env.TEST_WORKER_INDEX) process.env.DISPLAY = await ownDisplay();

export default defineConfig({
  testDir: 'tests/e2e',
  workers: hasXvfb ? Math.min(4, availableParallelism()) : 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
