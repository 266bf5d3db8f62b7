import { expect, test } from 'vitest';
import { scratchFolder, shaibu } from '../../support/store.ts';

function inFreshFolder() {
  const folder = scratchFolder();
  const run = (...args) => shaibu(folder, ...args);
  const rows = async (what) =>
    JSON.parse((await run('export', what, '--tournament', 'Cup', '--format', 'json')).stdout);
  return { run, rows };
}

const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0);

test('a simulated cup has 19 games and their scorers, and the same seed gives the same again', async () => {
  const play = async () => {
    const { run, rows } = inFreshFolder();
    await run('create', 'Cup', '--minutes', '1');
    const { stdout } = await run('simulate', 'Cup', '--seed', '1');
    const csv = (await run('export', 'skaters', '--tournament', 'Cup', '--format', 'csv')).stdout;
    return { rows, stdout, csv };
  };
  const [first, second] = [await play(), await play()];
  expect(first.stdout).toMatch(/Champion: [A-Z]{3}\n$/);
  expect([second.stdout, second.csv]).toEqual([first.stdout, first.csv]);

  const [games, skaters, goalies, teams] = await Promise.all(
    ['games', 'skaters', 'goalies', 'team-goals'].map(first.rows),
  );
  expect(games.filter(({ homeGoals }) => homeGoals !== null)).toHaveLength(19);
  expect(sum([...skaters, ...goalies], (row) => row.goals) + sum(teams, (row) => row.teamOnlyGoals)).toBe(
    sum(games, (game) => game.homeGoals + game.awayGoals),
  );
});

test('simulate --games plays only the next so many', async () => {
  const { run, rows } = inFreshFolder();
  await run('create', 'Cup', '--minutes', '1');
  await run('simulate', 'Cup', '--games', '2');
  expect((await rows('games')).slice(0, 3).map(({ decided }) => decided !== null)).toEqual([true, true, false]);
});

test('create says which teams are new, and a refused one leaves none behind', async () => {
  const { run } = inFreshFolder();
  expect(await run('create', 'Cup', '--teams', 'CAN,Otters,can')).toEqual({
    code: 1,
    stdout: '',
    stderr: 'Canada cannot enter twice.\n',
  });
  expect((await run('create', 'Cup', '--teams', 'CAN, Otters')).stdout).toBe(
    'Created the team Otters.\nCreated Cup: 2 teams, 1 group game.\n',
  );
  expect((await run('create', 'cup')).stderr).toContain('already a tournament called Cup');
});

test('result takes the score as typed, lists several games, and asks before it sets any aside', async () => {
  const { run, rows } = inFreshFolder();
  await run('create', 'Cup', '--teams', 'CAN,RUS,USA');
  await run('result', 'Cup', 'rus', 'Canada', '2-3', '--decided', 'overtime');
  await run('result', 'Cup', 'CAN', 'USA', '1-0');
  await run('result', 'Cup', 'USA', 'RUS', '0-4');
  expect((await rows('standings')).map(({ team, points }) => `${team} ${points}`)).toEqual(['CAN 5', 'RUS 4', 'USA 0']);

  expect(await run('result', 'Cup', 'CAN', 'RUS', '5-0')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/--stage group --game 1.*\n.*--stage final --game 1/),
  });
  await run('result', 'Cup', 'CAN', 'RUS', '5-0', '--stage', 'final');
  const finished = await rows('games');
  expect(await run('result', 'Cup', 'USA', 'RUS', '4-0')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/set aside 1 game.*5-0.*--yes/s),
  });
  expect(await rows('games')).toEqual(finished);
  expect((await run('result', 'Cup', 'USA', 'RUS', '4-0', '--yes')).code).toBe(0);
  expect((await rows('games')).at(-1)).toMatchObject({ stage: 'final', home: 'CAN', away: 'USA', homeGoals: null });
});
