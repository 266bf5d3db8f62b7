import { extname, join } from 'node:path';

/** `NAME.worker.ts` beside the caller in the sources, which tests run, and `NAME.worker.js` beside it in the bundle. */
export function workerFile(caller: ImportMeta, name: string): string {
  return join(caller.dirname, `${name}.worker${extname(caller.filename)}`);
}
