import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { databaseFile } from '../../../electron/data-folder.ts';
import { scratchFolder, shaibu } from '../../support/store.ts';

const folder = scratchFolder();
const match = (...args) => shaibu(folder, 'match', ...args, '--minutes', '1');
const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('exhibitions print a line each with a winner, the same with a trace as without, and save nothing', async () => {
  const file = join(folder, 'trace.jsonl');
  const options = ['can', 'Russia', '--levels', 'hard,easy', '--seed', '1', '--games', '2'];
  const { stdout } = await match(...options);
  expect((await match(...options, '--trace', file)).stdout).toBe(stdout);
  const games = linesOf(stdout);
  expect(games).toHaveLength(2);
  for (const game of games) {
    expect(game).toMatchObject({ home: 'CAN', away: 'RUS', deadPucks: expect.any(Number) });
    expect(game.homeGoals).not.toBe(game.awayGoals);
    expect(game.goals.filter((goal) => goal.side === 'home')).toHaveLength(game.homeGoals);
    expect(Object.keys(game.goals[0])).toEqual(['seconds', 'side', 'slot', 'assists', 'ownGoal']);
    expect(game.decided).toBe(game.goals.at(-1).seconds > 60 ? 'overtime' : 'regulation');
  }
  const ticks = linesOf(readFileSync(file, 'utf8')).filter((tick) => tick.game === 1);
  expect(ticks[0]).toMatchObject({ seconds: 0, live: false });
  expect([ticks[0].figures[0][0], ticks[0].figures[6][0], ticks[0].figures.length]).toEqual([-420, 420, 12]);
  expect(ticks[150].seconds - ticks[149].seconds).toBeCloseTo(0.02);
  expect(ticks.filter((tick) => tick.live).length).toBeGreaterThan(2000);
  expect((await shaibu(folder, 'export', 'games', '--format', 'json')).stdout.trim()).toBe('[]');
});

test.each([
  ['an unknown team', ['CAN', 'Atlantis'], 'Atlantis'],
  ['an unknown level', ['CAN', 'RUS', '--levels', 'hard,brutal'], 'easy, medium, hard'],
  ['a trace in a missing folder', ['CAN', 'RUS', '--trace', join(folder, 'nowhere', 'trace')], 'nowhere'],
  ['a trace over the database', ['CAN', 'RUS', '--trace', databaseFile(folder)], 'own database'],
])('%s is refused by name, before any game', async (_name, args, cause) => {
  expect(await match(...args)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
  expect(existsSync(join(folder, 'nowhere'))).toBe(false);
});
