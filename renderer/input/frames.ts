/** After a longer stall the game goes on from where it was, instead of playing what nobody saw. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Calls back before each frame with the seconds since the last, until `signal` aborts. */
export function everyFrame(onFrame: (seconds: number) => void, signal: AbortSignal): void {
  let before: number | undefined;
  const frame = (now: number): void => {
    if (signal.aborted) return;
    onFrame(Math.min(LONGEST_FRAME_SECONDS, (now - (before ?? now)) / 1000));
    before = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
