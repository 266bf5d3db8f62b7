import { type MessagePort, parentPort } from 'node:worker_threads';
import { Refusal } from '../../core/refusal.ts';
import type { Host } from './handler.ts';
import type { MainThread } from './services-thread.ts';
import { linkThreads, type Remote, remote } from './thread-link.ts';

const offered = {};

/** The main thread, as the services' thread sees it. */
export const mainThread: Remote<MainThread> = linkThreads(parentPort as MessagePort, offered);

export function offerToMainThread(functions: object): void {
  Object.assign(offered, functions);
}

export function desktopOf(windowId: number): Host['desktop'] {
  return remote(async (name, args) => {
    const outcome = await mainThread.onDesktop(windowId, name, args);
    if ('refusal' in outcome) throw new Refusal(outcome.refusal.key, outcome.refusal.values);
    return outcome.value;
  });
}
