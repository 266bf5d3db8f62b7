/** Calls back before each frame, until `signal` aborts. */
export function everyFrame(onFrame: (nowMs: number) => void, signal: AbortSignal): void {
  const frame = (nowMs: number): void => {
    if (signal.aborted) return;
    onFrame(nowMs);
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
