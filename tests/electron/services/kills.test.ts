import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { KILLED_JOBS, killWhile } from '../../support/kills.ts';

test.each(KILLED_JOBS)('killed while %s, the database opens whole with all that was confirmed', async (job) => {
  const random = seededRandom(1);
  for (let run = 0; run < 2; run++) expect(await killWhile(job, random)).toBeGreaterThan(0);
});
