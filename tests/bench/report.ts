/** Prints one measured figure. A figure that misses its target fails the run, after all are printed. */
export function report(name: string, measured: string, target?: { text: string; met: boolean }) {
  const verdict = target ? `${target.met ? 'ok  ' : 'MISS'}  ${target.text}` : '';
  console.log(`${name.padEnd(62)} ${measured.padEnd(30)} ${verdict}`.trimEnd());
  if (target && !target.met) process.exitCode = 1;
}

/** The value below which `share` (0 to 1) of the values lie. */
export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}
