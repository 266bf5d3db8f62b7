import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';

const { values } = parseArgs({
  options: {
    matches: { type: 'string' },
    threads: { type: 'string' },
    only: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});

/** `--seed N` gives other matches. */
export const SEED = Number(values.seed);

/** `--only NAME,NAME` picks parts of a benchmark. */
export const isWanted = (name: string) => values.only?.split(',').includes(name) ?? true;

/** The matches to play: `--matches N` for a quicker look, or else as many as the target asks for. */
export const matchesToPlay = (inFull: number) => Number(values.matches ?? inFull);

/** Runs a worker file's default export on every task, on all cores or on `--threads N`. */
export function poolFor(worker: URL) {
  const threads = Number(values.threads ?? availableParallelism());
  const pool = new Piscina({ filename: worker.href, minThreads: threads, maxThreads: threads });
  return <Task>(count: number, taskOf: (index: number) => Task) =>
    Promise.all(Array.from({ length: count }, (_, index) => pool.run(taskOf(index))));
}
