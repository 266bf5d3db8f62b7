import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, shaibu } from '../../support/store.ts';

test('an evening at real tables is planned, played, changed, published and ranked by commands', async () => {
  const folder = scratchFolder();
  const run = async (...args) => {
    const { code, stdout, stderr } = await shaibu(folder, ...args);
    expect(code, stderr).toBe(0);
    return stdout;
  };
  const rows = async (...args) => JSON.parse(await run(...args, '--format', 'json'));
  const [planFile, pageFile] = ['plan.json', 'page.html'].map((name) => join(scratchFolder(), name));
  writeFileSync(planFile, JSON.stringify({ phases: [{ name: 'Swiss', kind: 'swiss', rounds: 2 }] }));
  await run('create', 'Open', '--plan', planFile, '--people', 'Ada,<b>Bo</b>,Cy,Di', '--tables', '2');
  const playOpenGames = async () => {
    const open = (await rows('export', 'games')).filter(({ homeGoals }) => homeGoals === null);
    for (const { home, away, phase } of open)
      await run('result', 'Open', home, away, home === 'Ada' || away === 'Di' ? '2-1' : '1-2', '--phase', phase);
    return open;
  };
  expect((await playOpenGames()).map(({ turn, table }) => [turn, table])).toEqual([
    [1, 1],
    [1, 2],
  ]);
  await run('draw', 'Open');
  await playOpenGames();

  const plan = JSON.parse(await run('plan', 'Open'));
  plan.phases.push({ name: 'Final', kind: 'knockout', from: { phase: 'Swiss', places: [1, 2] } });
  writeFileSync(planFile, JSON.stringify(plan));
  await run('plan', 'Open', '--set', planFile);
  await run('season', 'Winter', '--points', '10,7,...', '--best', '3', '--add', 'Open');
  expect(await rows('export', 'ranking', '--season', 'winter')).toEqual([]);
  await playOpenGames();

  const places = await rows('export', 'places', '--tournament', 'Open');
  expect(places.map(({ place, phase }) => `${place} ${phase}`)).toEqual(['1 Final', '2 Final', '3 Swiss', '4 Swiss']);
  expect(await rows('export', 'ranking')).toEqual(
    places.map(({ place, team }) => ({
      rank: place,
      name: team,
      points: [10, 7, 6, 5][place - 1],
      counted: 1,
      played: 1,
      wins: place === 1 ? 1 : 0,
    })),
  );
  expect((await rows('list')).map(({ name, kind }) => `${kind} ${name}`)).toEqual(['tournament Open', 'season Winter']);

  for (const subject of [['standings', '--tournament', 'Open'], ['ranking']]) {
    await run('export', ...subject, '--format', 'html', '--out', pageFile);
    const page = readFileSync(pageFile, 'utf8');
    expect(page).toMatch(/&(lt|#60);b/);
    expect(page).not.toMatch(/<b>Bo|https?:\/\//);
  }
  await run('undo');
  expect(await rows('export', 'ranking')).toEqual([]);
});
