import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { lull, noteCall } from '../../../electron/window/lull.ts';

test('a call during the wait for a lull starts the wait again', async () => {
  // Set first, so that it falls within the wait however slow the machine is.
  const calledAgain = setTimeout(100).then(() => {
    const at = performance.now();
    noteCall();
    return at;
  });
  noteCall();
  await lull();
  expect(performance.now()).toBeGreaterThanOrEqual((await calledAgain) + 200);
});
