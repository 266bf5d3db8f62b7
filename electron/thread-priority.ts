import { readdirSync, readFileSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';

/** Elsewhere the priority is the whole process's. */
const IS_BY_THREAD = process.platform === 'linux';
const THIS_THREAD = 0;

/**
 * Lets other threads go first, down to one of `os.constants.priority`. A worker begins with its parent's priority, and
 * Chromium may have raised that above the page's.
 */
export function lowerThreadPriority(priority: number, thread = THIS_THREAD): void {
  if (IS_BY_THREAD) setPriority(thread, Math.max(getPriority(thread), priority));
}

/** The same for V8's helpers, which would take every core from the page to collect a query's garbage. */
export function lowerHelpersPriority(priority: number): void {
  if (!IS_BY_THREAD) return;
  for (const thread of readdirSync('/proc/self/task')) {
    try {
      const isHelper = readFileSync(`/proc/self/task/${thread}/comm`, 'utf8').includes('V8Worker');
      if (isHelper) lowerThreadPriority(priority, Number(thread));
    } catch {
      // It ended meanwhile.
    }
  }
}
