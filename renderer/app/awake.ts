import { useEffect } from 'react';
import { api } from './api.ts';

let holders = 0;

/** The system takes neither a gamepad nor a watched screen for use, and would let the display sleep. */
export function useDisplayAwake(isNeeded = true): void {
  useEffect(() => {
    if (!isNeeded) return;
    if (++holders === 1) void api.keepAwake(true);
    return () => {
      if (--holders === 0) void api.keepAwake(false);
    };
  }, [isNeeded]);
}
