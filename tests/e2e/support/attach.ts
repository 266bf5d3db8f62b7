import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { rootFlags } from '../../../electron/launcher/runtime.ts';

export const DEBUGGING_FLAGS = ['--remote-debugging-port=0', ...rootFlags()];

/** Drives an app started with DEBUGGING_FLAGS. A package's fuses turn off the inspector that `launch` needs. */
export async function attachTo(child) {
  const said = [];
  for await (const line of createInterface(child.stderr)) {
    said.push(line);
    const [, address] = /DevTools listening on (ws:\S+)/.exec(line) ?? [];
    if (!address) continue;
    child.stderr.resume();
    const browser = await chromium.connectOverCDP(address);
    const [context] = browser.contexts();
    return { browser, page: context.pages()[0] ?? (await context.waitForEvent('page')) };
  }
  throw new Error(`The app ended before it opened a window:\n${said.join('\n')}`);
}
