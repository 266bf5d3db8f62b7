import { describe, expect, test } from 'vitest';
import { joinLate, takeTeams, withdraw } from '../../../electron/services/entrants.ts';
import { deskOf, pairOf } from '../../support/desk.ts';

describe('a withdrawal', () => {
  test('with its games annulled takes back the points won against it, until it returns', () => {
    const { db, id, game, type, table, teamId, view } = deskOf('ABCD');
    type(game('AD'), 0, 1);
    type(game('CD'), 9, 0);
    type(game('AB'), 1, 0);
    const before = view();
    withdraw(db, id, teamId('D'), 'annulled');
    expect(table()).toEqual(['A 3', 'C 0', 'B 0', 'D 0']);
    expect(view().next.map(pairOf).sort()).toEqual(['AC', 'BC']);
    expect(() => type(game('BD'), 1, 0)).toThrow(/D has withdrawn/);
    withdraw(db, id, teamId('D'), null);
    expect(view()).toEqual(before);
  });

  test('with its games forfeited keeps what was played, and gives the others 5-0', () => {
    const { db, id, game, type, teamId, view } = deskOf('ABCD');
    type(game('AD'), 0, 1);
    withdraw(db, id, teamId('D'), 'forfeited');
    const rows = view().standings.map((row) => [row.entrant.team.name, row.points, row.goalsFor]);
    expect(rows).toEqual([
      ['B', 3, 5],
      ['C', 3, 5],
      ['A', 0, 0],
      ['D', 3, 1],
    ]);
  });

  test('leaves the team out of every tie-break', () => {
    const { db, id, game, type, teamId, view } = deskOf('ABC', { playoff: 0 });
    type(game('AB'), 1, 0);
    type(game('BC'), 9, 0);
    type(game('AC'), 0, 1);
    expect(view().podium.gold.team.name).toBe('B');
    withdraw(db, id, teamId('C'), 'forfeited');
    expect(view().podium).toMatchObject({ gold: { team: { name: 'A' } }, bronze: null });
  });

  test('shrinks a play-off that too few are left to fill', () => {
    const { db, id, teamId, pairs, favouritesWin } = deskOf('ABCD');
    withdraw(db, id, teamId('A'), 'annulled');
    favouritesWin('group');
    expect([pairs('semifinal'), pairs('final')]).toEqual([[], ['BC']]);
  });

  test('during the play-off forfeits its remaining games, and disturbs no pairing', () => {
    const { db, id, teamId, view, favouritesWin } = deskOf('ABCDEF');
    favouritesWin('group', 'semifinal');
    withdraw(db, id, teamId('A'), 'forfeited');
    expect(view().setAside).toEqual([]);
    expect(view().podium).toMatchObject({ gold: { team: { name: 'B' } }, silver: { team: { name: 'A' } } });
  });
});

describe('a latecomer', () => {
  test('takes the byes of an odd group, and no game moves', () => {
    const { db, id, view } = deskOf('ABCDE');
    const before = view().fixtures;
    joinLate(db, id, { team: 'F' });
    expect(view().fixtures).toEqual(expect.arrayContaining(before));
    const added = view().fixtures.filter((game) => pairOf(game).includes('F'));
    expect(added.map(({ round }) => round)).toEqual([1, 2, 3, 4, 5]);
  });

  test('meets everyone in each round robin, and played games stay', () => {
    const { db, id, view, type, pairs } = deskOf('ABCD', { rounds: 2 });
    for (const game of view().next.slice(0, 3)) type(game, 2, 1);
    const played = view().fixtures.filter(({ result }) => result);
    joinLate(db, id, { team: 'E' });
    expect(view().fixtures).toEqual(expect.arrayContaining(played));
    const own = pairs('group').filter((pair) => pair.includes('E'));
    expect(own.sort()).toEqual(['AE', 'AE', 'BE', 'BE', 'CE', 'CE', 'DE', 'DE']);
  });

  test('is asked about once the play-off has begun', () => {
    const { db, id, favouritesWin } = deskOf('ABCD');
    favouritesWin('group', 'semifinal');
    expect(() => joinLate(db, id, { team: 'E' })).toThrow(/set aside 2 games/);
  });

  test('cannot be in already, or be the thirty-third', () => {
    const four = deskOf('ABCD');
    expect(() => joinLate(four.db, four.id, { team: 'a' })).toThrow('A cannot enter twice.');
    const full = deskOf(Array.from({ length: 32 }, (_, index) => `Team ${index}`));
    expect(() => joinLate(full.db, full.id, { team: 'One more' })).toThrow(/at most 32/);
  });
});

test('two people cannot share a name', () => {
  const { db, id, teamId } = deskOf('AB');
  const hands = (team, person) => ({ teamId: teamId(team), person, level: 'medium', style: 'balanced' });
  expect(() => takeTeams(db, id, [hands('A', 'Anna'), hands('B', 'anna')])).toThrow(/has two teams/);
});
