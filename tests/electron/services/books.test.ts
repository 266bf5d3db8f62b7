import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeClip } from '../../../core/match/clip.ts';
import { LEVELS } from '../../../core/match/setup.ts';
import { opponentOf, SIDES, SLOTS } from '../../../core/match/sides.ts';
import { simulateMatch } from '../../../core/match/simulate.ts';
import { setupOf } from '../../../core/teams/sheet.ts';
import { listMatches } from '../../../db/match-list.ts';
import { insertPlayedMatch } from '../../../db/matches.ts';
import { fixtureSheet, recordFixture } from '../../../electron/services/desk/fixture-sheet.ts';
import { createTournament, tournamentView } from '../../../electron/services/desk/tournaments.ts';
import { playerTables } from '../../../electron/services/history/leaders.ts';
import { goalReplay, matchPage } from '../../../electron/services/history/match-page.ts';
import { playerPage } from '../../../electron/services/history/player-page.ts';
import { block, comesOn, faceOff, goal, quickSheet, recordOf, save } from '../../support/plays.ts';
import { realGameFor } from '../../support/recorded-games.ts';
import { freshDb } from '../../support/store.ts';

const sum = (rows, figure) => rows.reduce((total, row) => total + row[figure], 0);

/** Checks what is stored against `records`, the plays as they came off the table, by match id. */
function expectBalancedBooks(db, filter, records) {
  const matches = listMatches(db, filter);
  expect(matches).toHaveLength(records.size);
  for (const { id, score } of matches) {
    const { lines, goals } = matchPage(db, id);
    for (const { scorerId, assistIds } of goals) {
      expect(assistIds.length).toBeLessThanOrEqual(2);
      expect(new Set([scorerId, ...assistIds]).size).toBe(assistIds.length + 1);
    }
    const winner = score.home > score.away ? 'home' : 'away';
    const winning = goals.filter(({ side }) => side === winner)[score[opponentOf(winner)]];
    expect(winning !== undefined).toBe(score.home !== score.away);
    expect(lines.filter((line) => line.gameWinningGoals === 1).map(({ playerId }) => playerId)).toEqual(
      winning?.scorerId ? [winning.scorerId] : [],
    );
    for (const side of SIDES) {
      const [own, others] = [side, opponentOf(side)].map((which) => lines.filter((line) => line.side === which));
      const untouched = records.get(id).plays.filter((play) => play.side === side && play.slot === null);
      expect(sum(own, 'goals') + untouched.filter(({ kind }) => kind === 'goal').length).toBe(score[side]);
      expect(sum(others, 'goalsAgainst')).toBe(score[side]);
      expect(sum(own, 'shots') + untouched.length).toBe(score[side] + sum(others, 'saves'));
      expect(sum(own, 'faceOffsWon')).toBe(sum(others, 'faceOffsLost'));
      expect(sum(own, 'seconds')).toBeCloseTo(SLOTS.length * records.get(id).seconds);
    }
  }

  const plays = [...records.values()].flatMap((record) => record.plays);
  const [goals, saves] = ['goal', 'save'].map((kind) => plays.filter((play) => play.kind === kind));
  const { skaters, goalies } = playerTables(db, filter);
  const everyone = [...skaters, ...goalies];
  expect(sum(everyone, 'goals')).toBe(goals.filter(({ slot }) => slot !== null).length);
  expect(sum(everyone, 'assists')).toBe(goals.flatMap(({ assists }) => assists).length);
  expect(sum(goalies, 'shotsAgainst')).toBe(goals.length + saves.length);
  expect(sum(skaters, 'blocks')).toBe(plays.filter(({ kind }) => kind === 'block').length);
  for (const row of skaters.slice(0, 3)) expect(playerPage(db, row.playerId).totals).toMatchObject([row]);
}

/** Plays a tournament with the records that `play` gives, and checks its books and replays. */
function expectBalancedTournament(levels, book, seed, play) {
  const db = freshDb();
  const entrants = levels.map((level, index) => ({ teamId: index + 1, level }));
  const tournamentId = createTournament(db, { name: 'Cup', entrants, rules: { book, minutes: 1, playoff: 2 } });
  const records = new Map();
  for (let view = tournamentView(db, tournamentId); view.next.length > 0; view = tournamentView(db, tournamentId)) {
    const sheet = fixtureSheet(db, view.next[0].id, seed + records.size);
    const record = play(sheet);
    records.set(recordFixture(db, sheet, record), record);
  }
  expectBalancedBooks(db, { tournamentId }, records);
  const goals = [...records.keys()].flatMap((matchId) =>
    matchPage(db, matchId).goals.map((_, ordinal) => ({ matchId, ordinal })),
  );
  expect(goals.length).toBeGreaterThan(0);
  for (const goal of goals) expect(decodeClip(goalReplay(db, goal).clip).seconds).toBeGreaterThan(0);
}

test('the books of a tournament played on the real table balance', () => {
  expectBalancedTournament(LEVELS.slice(-3), 'iihf', 1, (sheet) => simulateMatch(setupOf(sheet), sheet));
});

test('the books of tournaments of recorded games balance, under either book of rules', () => {
  const levels = fc.array(fc.constantFrom(...LEVELS), { minLength: 3, maxLength: 4 });
  fc.assert(
    fc.property(levels, fc.constantFrom('iihf', 'table-hockey'), fc.nat(), (levels, book, seed) =>
      expectBalancedTournament(levels, book, seed, realGameFor),
    ),
    { numRuns: 10 },
  );
});

test('the books balance through substitutions, goalies’ goals and goals that nobody touched', () => {
  const side = fc.constantFrom(...SIDES);
  const slot = fc.constantFrom(...SLOTS);
  const anyPlay = fc.oneof(
    fc
      .tuple(side, fc.shuffledSubarray([...SLOTS], { maxLength: 3 }))
      .map(([side, [scorer = null, ...assists]]) => goal(side, scorer, ...assists)),
    fc.tuple(side, fc.option(slot)).map(([side, shooter]) => save(side, shooter)),
    fc.tuple(side, fc.constantFrom(...SLOTS.slice(1))).map(([side, skater]) => block(side, skater)),
    side.map(faceOff),
    fc.record({ side, slot, seat: fc.integer({ min: 1, max: 2 }) }),
  );
  fc.assert(
    fc.property(fc.array(fc.array(anyPlay, { maxLength: 40, size: 'max' }), { maxLength: 3 }), (games) => {
      const db = freshDb();
      const records = new Map();
      for (const game of games) {
        const sheet = quickSheet(db);
        const squads = structuredClone(sheet);
        const plays = game.map((play) => {
          if (play.kind) return play;
          const { lineUp, bench } = squads[play.side];
          // The spare goalie has the first seat.
          const seat = play.slot === 'G' ? 0 : play.seat;
          [lineUp[play.slot], bench[seat]] = [bench[seat], lineUp[play.slot]];
          return comesOn(play.side, play.slot, lineUp[play.slot], undefined);
        });
        records.set(insertPlayedMatch(db, sheet, recordOf(plays), '2026-01-01'), recordOf(plays));
      }
      expectBalancedBooks(db, {}, records);
    }),
    { numRuns: 60 },
  );
});
