import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, shaibu } from '../../support/store.ts';

function withFile(text) {
  const folder = scratchFolder();
  const file = join(folder, 'table.csv');
  writeFileSync(file, text);
  return { file, run: (...args) => shaibu(folder, ...args) };
}

test('results with odd headers go in once the columns are named', async () => {
  const { file, run } = withFile('date,road_team,road_runs,home_team,home_runs,round\n2014-02-12,LAT,0,SUI,1,final');
  const command = ['import', 'results', file, '--tournament', 'Games'];
  expect(await run(...command)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('Use --column home_goals=HEADER --column away_goals=HEADER.'),
  });
  const columns = ['--column', 'home_goals=home_runs', '--column', 'away_goals=Road Runs'];
  expect(await run(...command, ...columns)).toMatchObject({ code: 0, stdout: 'Games: 1 new.\n' });
  expect(JSON.parse((await run('export', 'games', '--format', 'json')).stdout)).toMatchObject([
    { stage: 'group', home: 'SUI', away: 'LAT', homeGoals: 1, awayGoals: 0, date: '2014-02-12' },
  ]);
});

test('a dry run lists a roster’s changes and saves none', async () => {
  const { file, run } = withFile('name,no\nSidney Crosby,88\nAl Brown,3');
  const command = ['import', 'roster', file, '--team', 'CAN'];
  const change = 'Changed: Sidney Crosby (Canada) #87 F -> #88 F\n';
  expect((await run(...command, '--dry-run')).stdout).toContain(`${change}New: Al Brown (Canada) #3 F\n`);
  expect((await run(...command)).stdout).toBe(`${change}Players: 1 changed, 1 new.\n`);
});

test('a missing file is one plain message', async () => {
  const { run } = withFile('');
  expect(await run('import', 'roster', 'nowhere.csv')).toEqual({
    code: 1,
    stdout: '',
    stderr: 'There is no file nowhere.csv.\n',
  });
});
