import { dirname, extname, join } from 'node:path';

/** `NAME.worker.ts` beside the caller in the sources, which tests run, and `NAME.worker.cjs` beside it in the bundle. */
export function workerFile(callerFile: string, name: string): string {
  return join(dirname(callerFile), `${name}.worker${extname(callerFile)}`);
}
