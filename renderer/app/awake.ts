import { api } from './api.ts';

let holders = 0;

/** The system takes neither a gamepad nor a watched screen for use, and would let the display sleep. Ends with `signal`. */
export function keepDisplayAwake(signal: AbortSignal): void {
  if (++holders === 1) void api.keepAwake(true);
  signal.addEventListener('abort', () => {
    if (--holders === 0) void api.keepAwake(false);
  });
}
