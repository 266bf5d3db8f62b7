import type { BrowserWindow } from 'electron';
import { Refusal } from '../../core/refusal.ts';
import type { Route } from '../../core/route.ts';
import { createWindow, loadPage } from './windows.ts';

/** A page that has not reported by then never will, in milliseconds. */
const PATIENCE = 120_000;

const waiting = new Map<BrowserWindow, (failure: string | null) => void>();

/** A paper page reports that it has its data and its fonts, or why it has not. */
export function paperIsReady(window: BrowserWindow, failure: string | null): void {
  waiting.get(window)?.(failure);
}

/** Needs the pages served and the gate open. */
export function printToPdf(route: Route): Promise<Uint8Array> {
  return withPaper(route, ({ webContents }) =>
    webContents.printToPDF({ printBackground: true, preferCSSPageSize: true, generateTaggedPDF: true }),
  );
}

/** Asks for the printer with the system's own dialog. */
export function printOnPaper(route: Route): Promise<void> {
  return withPaper(route, async ({ webContents }) => {
    const failure = await new Promise<string | null>((resolve) => {
      webContents.print({ printBackground: true }, (printed, cause) => resolve(printed ? null : cause));
    });
    if (failure !== null && !/cancel/i.test(failure)) throw new Refusal('sharing.notPrinted', { cause: failure });
  });
}

async function withPaper<Result>(route: Route, print: (window: BrowserWindow) => Promise<Result>): Promise<Result> {
  const window = createWindow({ show: false, backgroundColor: '#ffffff' });
  const { promise: ready, resolve, reject } = Promise.withResolvers<void>();
  const giveUp = (): void => reject(new Refusal('sharing.paperLost'));
  const timer = setTimeout(giveUp, PATIENCE);
  window.webContents.once('render-process-gone', giveUp);
  waiting.set(window, (cause) => (cause === null ? resolve() : reject(new Refusal('sharing.paperFailed', { cause }))));
  try {
    await Promise.all([loadPage(window, route), ready]);
    return await print(window);
  } finally {
    clearTimeout(timer);
    waiting.delete(window);
    window.destroy();
  }
}
