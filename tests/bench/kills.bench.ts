// The method is at the head of tests/support/kills.ts.
import { seededRandom } from '../../core/random.ts';
import { KILLED_JOBS, killWhile } from '../support/kills.ts';
import { report } from './report.ts';

const KILLS_A_JOB = 50;

await Promise.all(
  KILLED_JOBS.map(async (job, seed) => {
    const random = seededRandom(seed);
    let whole = 0;
    for (let run = 0; run < KILLS_A_JOB; run++) await killWhile(job, random).then(() => whole++, console.error);
    report(`Killed while ${job}: whole, nothing confirmed lost`, `${whole} of ${KILLS_A_JOB}`, {
      text: 'all',
      met: whole === KILLS_A_JOB,
    });
  }),
);
