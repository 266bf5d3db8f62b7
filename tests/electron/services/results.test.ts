import { describe, expect, test } from 'vitest';
import { revert } from '../../../db/changes.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { Outdates } from '../../../electron/services/desk/amend.ts';
import { sheetFor } from '../../../electron/services/desk/fixture-sheet.ts';
import { clearResult, enterResult, forfeitGame, putBack } from '../../../electron/services/desk/results.ts';
import { recordMatch } from '../../../electron/services/play/record-match.ts';
import { deskOf, pairOf } from '../../support/desk.ts';
import { goal, recordOf } from '../../support/plays.ts';
import { contentsOf } from '../../support/store.ts';

function outdatedBy(change) {
  try {
    change();
  } catch (error) {
    if (error instanceof Outdates) return error.games.map((game) => `${game.stage} ${pairOf(game)}`).sort();
    throw error;
  }
  return [];
}

describe('an impossible result is refused with its reason, and changes nothing', () => {
  const unnamed = { side: 'home', scorerId: null, assistIds: [] };
  test.each([
    ['iihf', 2, 2, {}, /cannot end in a draw/],
    ['iihf', 4, 2, { decided: 'overtime' }, /first goal, so it cannot be won by 2/],
    ['iihf', 1, 4, { decided: 'shootout' }, /adds one goal.*won by 3/],
    ['iihf', 100, 0, {}, /from 0 to 99/],
    ['iihf', -1, 0, {}, /from 0 to 99/],
    ['iihf', 1, 2, { goals: [unnamed, unnamed] }, /2, where it scored 1/],
    ['table-hockey', 3, 2, { decided: 'overtime' }, /no overtime/],
  ])('%s %i-%i %j', (book, first, second, more, reason) => {
    const { db, game, type } = deskOf('AB', { book });
    const before = contentsOf(db);
    expect(() => type(game('AB'), first, second, more)).toThrow(reason);
    expect(contentsOf(db)).toEqual(before);
  });

  test('table hockey rules allow a draw in the group, but not in the final', () => {
    const { game, type, table } = deskOf('AB', { book: 'table-hockey' });
    type(game('AB'), 2, 2);
    expect(table()).toEqual(['A 1', 'B 1']);
    expect(() => type(game('AB', 'final'), 2, 2)).toThrow(/play-off game cannot end in a draw/);
  });
});

test('games are typed in any order, and own points count', () => {
  const points = { win: 5, overtimeWin: 3, draw: 0, overtimeLoss: 2, loss: 1 };
  const { view, type, table } = deskOf('ABC', { points });
  const [first, , last] = view().next;
  type(last, 1, 2, { decided: 'shootout' });
  expect(view().next).toContainEqual(first);
  const [loser, winner] = pairOf(last);
  expect(table().slice(0, 2)).toEqual([`${winner} 3`, `${loser} 2`]);
});

test('a forfeit counts 5-0', () => {
  const { db, game, view } = deskOf('AB');
  const { id, away } = game('AB');
  forfeitGame(db, { fixtureId: id }, 'home');
  expect(view().standings[0]).toMatchObject({ entrant: away, points: 3, goalsFor: 5, goalsAgainst: 0 });
});

describe('a correction in the group', () => {
  test('moves the semifinals that are not played yet, without a question', () => {
    const { game, type, pairs, favouritesWin } = deskOf('ABCDEF');
    favouritesWin('group');
    expect(pairs('semifinal')).toEqual(['AD', 'BC']);
    type(game('DE'), 0, 1);
    expect(pairs('semifinal')).toEqual(['AE', 'BC']);
  });

  test('lists the played games that it would set aside, and changes nothing until that is agreed', () => {
    const { db, game, type, view, favouritesWin } = deskOf('ABCDEF');
    favouritesWin('group', 'semifinal', 'bronze', 'final');
    const before = contentsOf(db);
    expect(outdatedBy(() => type(game('DE'), 0, 1))).toEqual(['bronze CD', 'final AB', 'semifinal AD']);
    expect(contentsOf(db)).toEqual(before);

    type(game('DE'), 0, 1, { agreed: true });
    expect(view().podium).toBeNull();
    expect(view().next.map(pairOf)).toEqual(['AE']);
    expect(view().setAside.map(pairOf).sort()).toEqual(['AB', 'AD', 'CD']);
    revert(db, 'undo');
    expect(contentsOf(db)).toEqual(before);
  });

  test('keeps played games whose pairs only change places in the bracket', () => {
    const { game, type, view, favouritesWin } = deskOf('ABCDEF');
    favouritesWin('group', 'semifinal', 'bronze', 'final');
    type(game('BC'), 0, 1);
    expect(view().standings[1].entrant.team.name).toBe('C');
    expect(view().setAside).toEqual([]);
    expect(view().podium.gold.team.name).toBe('A');
  });

  test('a final that was set aside can be put back once its teams meet again', () => {
    const { db, id, game, type, view, favouritesWin } = deskOf('ABCDEF');
    favouritesWin('group', 'semifinal', 'bronze', 'final');
    type(game('DE'), 0, 1, { agreed: true });
    const final = view().setAside.find(({ stage }) => stage === 'final');
    expect(() => putBack(db, id, final.result.matchId)).toThrow(/do not meet there now/);
    favouritesWin('semifinal');
    putBack(db, id, final.result.matchId);
    expect(game('AB', 'final').result).toEqual(final.result);
  });
});

test('a game from the ice is kept when its score is typed over, and can be put back', () => {
  const { db, id, game, type, view } = deskOf('AB', { playoff: 0 });
  const sheet = sheetFor(db, tournamentById(db, id), game('AB'), 1);
  const matchId = recordMatch(db, sheet, recordOf([goal('home', 'C', 'RW')]));
  type(game('AB'), 7, 0);
  expect(view().setAside).toMatchObject([{ fits: true, result: { matchId } }]);
  putBack(db, id, matchId);
  expect(game('AB').result).toMatchObject({ matchId, score: { home: 1, away: 0 } });
});

test('a result typed for a pairing that has changed meanwhile is refused', () => {
  const { db, game, type, favouritesWin } = deskOf('ABCDEF');
  favouritesWin('group');
  const seen = game('AD', 'semifinal');
  type(game('DE'), 0, 1);
  const teams = { home: seen.home.team.id, away: seen.away.team.id };
  const late = { fixtureId: seen.id, teams, score: { home: 1, away: 0 }, decided: 'regulation' };
  expect(() => enterResult(db, late)).toThrow(/no longer on the schedule/);
});

describe('a series', () => {
  test.each([1, 3, 5, 7])('of %i ends when one team has most of the games; the bronze game stays single', (bestOf) => {
    const { view, pairs, favouritesWin } = deskOf('ABCDEFGH', { playoff: 8, bestOf });
    favouritesWin('group', 'quarterfinal', 'semifinal', 'bronze', 'final');
    expect([...new Set(pairs('quarterfinal'))]).toEqual(['AH', 'DE', 'BG', 'CF']);
    expect(pairs('final')).toEqual(Array((bestOf + 1) / 2).fill('AB'));
    expect(pairs('bronze')).toEqual(['CD']);
    expect(['gold', 'silver', 'bronze'].map((medal) => view().podium[medal].team.name)).toEqual(['A', 'B', 'C']);
  });

  test('gains a game when a correction levels it, and sets that game aside when it is not needed after all', () => {
    const { game, type, view, favouritesWin } = deskOf('AB', { bestOf: 3 });
    favouritesWin('group', 'final');
    type(game('AB', 'final', 1), 0, 1);
    expect(view()).toMatchObject({ podium: null, next: [{ stage: 'final', round: 3 }] });
    type(game('AB', 'final', 3), 0, 1);
    expect(view().podium.gold.team.name).toBe('B');
    expect(outdatedBy(() => type(game('AB', 'final', 1), 1, 0))).toEqual(['final AB']);
  });

  test('keeps its later games while an earlier one is cleared', () => {
    const { db, game, view, favouritesWin } = deskOf('AB', { bestOf: 3 });
    favouritesWin('group', 'final');
    clearResult(db, game('AB', 'final', 1).id);
    expect(view().podium).toBeNull();
    expect(game('AB', 'final', 2).result).not.toBeNull();
  });
});
