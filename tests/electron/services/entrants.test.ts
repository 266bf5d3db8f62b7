import { describe, expect, test } from 'vitest';
import { translator } from '../../../core/text/translate.ts';
import { consequenceLines } from '../../../core/tournament/consequences.ts';
import { LEAVING_KINDS } from '../../../core/tournament/tournament.ts';
import { joinLate, takeTeams, withdraw, withdrawalConsequences } from '../../../electron/services/desk/entrants.ts';
import { deskOf, numbered, pairOf } from '../../support/desk.ts';

const told = (...request) =>
  consequenceLines(translator('en'), withdrawalConsequences(...request))
    .map(({ text }) => text)
    .join('\n');

/** The turns are dealt again whenever games come or go. */
const withoutTurn = ({ turn: _turn, table: _table, ...game }) => game;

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
    expect(view().standings).toEqual(before.standings);
    expect(view().fixtures.map(withoutTurn)).toEqual(before.fixtures.map(withoutTurn));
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
    const { db, id, game, type, teamId, table } = deskOf('ABCD', { playoff: 0 });
    type(game('AB'), 1, 0);
    type(game('BC'), 9, 0);
    type(game('AC'), 0, 1);
    type(game('AD'), 1, 0);
    type(game('BD'), 1, 0);
    withdraw(db, id, teamId('C'), 'forfeited');
    expect(table()).toEqual(['A 6', 'B 6', 'D 3', 'C 3']);
  });

  test('with its results kept holds the place that they earn, and plays no more', () => {
    const { db, id, game, type, teamId, view, favouritesWin, places } = deskOf('ABCD', { playoff: 0 });
    type(game('AD'), 0, 1);
    type(game('BD'), 0, 1);
    withdraw(db, id, teamId('D'), 'kept');
    expect(view().next.map(pairOf).sort()).toEqual(['AB', 'AC', 'BC']);
    favouritesWin('group');
    expect(places()).toBe('1 D, 2 A, 3 B, 4 C');
  });

  test('gives no title away in a finished league, unless its games are annulled, which is told first', () => {
    const { db, id, teamId, favouritesWin, places } = deskOf('ABC', { playoff: 0 });
    favouritesWin('group');
    expect(told(db, id, { teamId: teamId('A'), games: 'annulled' })).toMatch(/A is no longer champion.*B becomes/s);
    expect(told(db, id, { teamId: teamId('A'), games: 'forfeited' })).toContain('nothing there is annulled');
    withdraw(db, id, teamId('A'), 'forfeited');
    expect(places()).toBe('1 A, 2 B, 3 C');
  });

  test('says that a play-off shrinks, and the best seed gets the bye', () => {
    const { db, id, teamId, pairs, favouritesWin, places } = deskOf('ABCD');
    expect(told(db, id, { teamId: teamId('A'), games: 'annulled' })).toContain('Play-off goes from 4 entrants to 3.');
    withdraw(db, id, teamId('A'), 'annulled');
    favouritesWin('group', 'semifinal', 'final');
    expect([pairs('semifinal'), pairs('final')]).toEqual([['CD'], ['BC']]);
    expect(places()).toBe('1 B, 2 C, 3 D, 4 A');
  });

  test.each(LEAVING_KINDS)('%s, from a bracket that is drawn, changes no other pairing', (games) => {
    const { db, id, teamId, view, favouritesWin, playOut, places } = deskOf('ABCDEFGHI', { playoff: 8 });
    favouritesWin('group');
    withdraw(db, id, teamId('B'), games);
    expect(view().next.map(pairOf)).toEqual(['AH', 'DE', 'CF']);
    playOut();
    expect(places()).toBe('1 A, 2 C, 3 D, 4 G, 5 E, 6 F, 7 H, 8 B, 9 I');
  });

  test('with a new draw asked for lets the next team in, but only before the first result', () => {
    const { db, id, teamId, view, type, favouritesWin } = deskOf('ABCDEF');
    favouritesWin('group');
    withdraw(db, id, teamId('B'), 'forfeited', false, true);
    expect(view().next.map(pairOf)).toEqual(['AE', 'CD']);
    type(view().next[0], 1, 0);
    expect(() => withdraw(db, id, teamId('C'), 'kept', false, true)).toThrow('Play-off has begun');
  });

  test('of both finalists crowns neither', () => {
    const { db, id, teamId, view, favouritesWin } = deskOf('ABCD');
    favouritesWin('group', 'semifinal', 'bronze');
    withdraw(db, id, teamId('A'), 'forfeited');
    withdraw(db, id, teamId('B'), 'forfeited');
    expect(view()).toMatchObject({ podium: null, finished: true });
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
  test('takes the byes of an odd group, and no game changes its round', () => {
    const { db, id, view } = deskOf('ABCDE');
    const before = view().fixtures.map(withoutTurn);
    joinLate(db, id, { team: 'F' });
    expect(view().fixtures.map(withoutTurn)).toEqual(expect.arrayContaining(before));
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

  test('cannot be in already, or be the 257th', () => {
    const four = deskOf('ABCD');
    expect(() => joinLate(four.db, four.id, { team: 'a' })).toThrow('A cannot enter twice.');
    const full = deskOf(numbered(256), { phases: [{ name: 'Cup', kind: 'knockout' }] });
    expect(() => joinLate(full.db, full.id, { team: 'One more' })).toThrow(/at most 256/);
  });
});

test('two people cannot share a name', () => {
  const { db, id, teamId } = deskOf('AB');
  const hands = (team, person) => ({ teamId: teamId(team), person, level: 'medium', style: 'balanced' });
  expect(() => takeTeams(db, id, [hands('A', 'Anna'), hands('B', 'anna')])).toThrow(/has two teams/);
});
