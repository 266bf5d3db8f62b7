import { once } from 'node:events';
import { constants, getPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';

const { PRIORITY_LOW, PRIORITY_NORMAL } = constants.priority;
const MODULE = new URL('../../electron/thread-priority.ts', import.meta.url).href;

test.runIf(process.platform === 'linux')('a worker lowers its own priority alone, and never raises it', async () => {
  const before = getPriority();
  const code = `import(${JSON.stringify(MODULE)}).then(({ lowerThreadPriority }) => {
    lowerThreadPriority(${PRIORITY_LOW});
    lowerThreadPriority(${PRIORITY_NORMAL});
    require('node:worker_threads').parentPort.postMessage(require('node:os').getPriority());
  })`;
  const [own] = await once(new Worker(code, { eval: true }), 'message');
  expect([own, getPriority()]).toEqual([PRIORITY_LOW, before]);
});
