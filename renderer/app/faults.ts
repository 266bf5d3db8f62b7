import { api } from './api.ts';

export function logFault(error: unknown): void {
  // If the log cannot be reached either, there is nobody left to tell.
  api.logFault(String(error instanceof Error ? error.stack : error).slice(0, 10_000)).catch(() => {});
}

export function logUncaughtFaults(): void {
  window.addEventListener('error', (event) => logFault(event.error ?? event.message));
  window.addEventListener('unhandledrejection', (event) => logFault(event.reason));
}
