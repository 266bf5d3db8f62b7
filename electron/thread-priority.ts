import { getPriority, setPriority } from 'node:os';

/**
 * Lets other threads go first, down to one of `os.constants.priority`. A worker begins with its parent's priority, and
 * Chromium may have raised that above the page's.
 */
export function lowerThreadPriority(priority: number): void {
  // Elsewhere the priority is the whole process's.
  if (process.platform === 'linux') setPriority(Math.max(getPriority(), priority));
}
