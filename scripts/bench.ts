import { globSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename } from 'node:path';
import { runWithDisplay } from './display.ts';

// npm run bench [-- NAME...] [--flags for the benchmarks]
const args = process.argv.slice(2);
const firstFlag = args.findIndex((arg) => arg.startsWith('-'));
const [names, flags] = firstFlag < 0 ? [args, []] : [args.slice(0, firstFlag), args.slice(firstFlag)];
const all = globSync('tests/bench/*.bench.ts')
  .map((file) => basename(file, '.bench.ts'))
  .sort();

const unknown = names.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(', ')}. There are: ${all.join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
const missed = (names.length > 0 ? names : all).filter((name) => {
  console.log(`\n== ${name}`);
  return runWithDisplay([`tests/bench/${name}.bench.ts`, ...flags]) !== 0;
});
console.log(missed.length > 0 ? `\nTargets missed in: ${missed.join(', ')}` : '\nEvery target was met.');
process.exitCode = missed.length > 0 ? 1 : 0;
