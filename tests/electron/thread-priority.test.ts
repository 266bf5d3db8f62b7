import { execFileSync } from 'node:child_process';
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

test.runIf(process.platform === 'linux')("V8's helpers are lowered, and the thread that asked is not", () => {
  const code = `import(${JSON.stringify(MODULE)}).then(({ lowerHelpersPriority }) => {
    lowerHelpersPriority(${PRIORITY_LOW});
    const { getPriority } = require('node:os');
    const lowest = Math.max(...require('node:fs').readdirSync('/proc/self/task').map((thread) => getPriority(+thread)));
    console.log(JSON.stringify([lowest, getPriority()]));
  })`;
  expect(JSON.parse(execFileSync(process.execPath, ['-e', code], { encoding: 'utf8' }))).toEqual([
    PRIORITY_LOW,
    getPriority(),
  ]);
});
