import { createSignal, type Signal } from '../app/signal.ts';

export interface Toast {
  message: string;
  /** A failure stays until it is closed or tried again. */
  retry?: () => void;
}

const SHOWN_FOR_MS = 4000;

export const shownToast: Signal<Toast | null> = createSignal<Toast | null>(null);

export function toast(message: string): void {
  const shown = { message };
  shownToast.set(shown);
  setTimeout(() => shownToast.get() === shown && shownToast.set(null), SHOWN_FOR_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs an action that has no form of its own to show a failure in. */
export async function attempt<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    shownToast.set({ message: messageOf(error), retry: () => void attempt(action) });
    return undefined;
  }
}
