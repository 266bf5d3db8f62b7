import { hash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../core/refusal.ts';
import { courseOf } from '../../../core/tournament/course.ts';
import { playoffFor } from '../../../core/tournament/rules.ts';
import { isOpen, isRanked } from '../../../core/tournament/tournament.ts';
import { revert } from '../../../db/changes.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { joinLate, withdraw } from '../../../electron/services/entrants.ts';
import {
  clearResult,
  enterGroupResults,
  enterResult,
  forfeitGame,
  putBack,
} from '../../../electron/services/results.ts';
import { archiveTournament, deleteTournament, renameTournament } from '../../../electron/services/tournaments.ts';
import { deskOf } from '../../support/desk.ts';
import { contentsOf } from '../../support/store.ts';

const pick = (list, number) => list[number % list.length];
const courseAt = ({ db, id }) => courseOf(tournamentById(db, id));

function resultOf(game, number) {
  const [low, margin] = [number % 3, 1 + ((number >> 2) % 2)];
  const score = (number >> 3) % 2 ? { home: low + margin, away: low } : { home: low, away: low + margin };
  return { fixtureId: game.id, score, decided: 'regulation' };
}

function finishGroup(desk, number) {
  const open = courseAt(desk).fixtures.filter((game) => isOpen(game) && game.stage === 'group');
  const results = open.map((game, index) => resultOf(game, (number + index) ** 2 % 1009));
  enterGroupResults(desk.db, desk.id, results, true);
}

/** Each is one change, on whichever game or team the number picks. */
const DEEDS = {
  finishGroup,
  next(desk, number) {
    const game = pick(courseAt(desk).fixtures.filter(isOpen), number);
    if (game) enterResult(desk.db, resultOf(game, number), true);
  },
  correct: (desk, number) => enterResult(desk.db, resultOf(pick(courseAt(desk).fixtures, number), number), true),
  clear: (desk, number) => clearResult(desk.db, pick(courseAt(desk).fixtures, number).id, true),
  forfeit: (desk, number) =>
    forfeitGame(desk.db, { fixtureId: pick(courseAt(desk).fixtures, number).id }, pick(['home', 'away'], number), true),
  withdraw(desk, number) {
    const { team } = pick(tournamentById(desk.db, desk.id).entrants, number);
    withdraw(desk.db, desk.id, team.id, pick(['annulled', 'forfeited', null], number >> 5), true);
  },
  join: ({ db, id }, number) => joinLate(db, id, { team: `Late ${number}` }, true),
  putBack({ db, id, view }, number) {
    const game = pick(view().setAside, number);
    if (game) putBack(db, id, game.result.matchId, true);
  },
  rename: ({ db, id }, number) => renameTournament(db, id, `Evening ${number}`),
  archive: ({ db, id }, number) => archiveTournament(db, id, number % 2 === 0),
};

const evenings = (teams) =>
  fc.record({
    rules: fc.record({
      book: fc.constantFrom('iihf', 'table-hockey'),
      rounds: fc.constantFrom(1, 2),
      playoff: fc.constantFrom(0, 2, 4, 8).map((size) => playoffFor(size, teams)),
      bestOf: fc.constantFrom(1, 1, 3, 5, 7),
    }),
    deeds: fc.array(
      fc.tuple(fc.constantFrom(...Object.keys(DEEDS), 'finishGroup', ...Array(8).fill('next')), fc.nat(9999)),
      { minLength: 25, maxLength: 25 },
    ),
  });

const TEAM_COUNTS = Array.from({ length: 31 }, (_, index) => index + 2);

test.each(TEAM_COUNTS)('an evening of %i ends with a champion, and undo retraces it exactly', (teams) => {
  const property = fc.property(evenings(teams), ({ rules, deeds }) => {
    const desk = deskOf(
      Array.from({ length: teams }, (_, seed) => `Team ${seed}`),
      rules,
    );
    const { db, id } = desk;
    const state = () => hash('sha1', JSON.stringify(contentsOf(db)));
    const changes = () => db.prepare('SELECT count(*) FROM changes').pluck().get();
    const states = [state()];
    const attempt = (deed) => {
      const before = changes();
      try {
        deed();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      if (changes() > before) states.push(state());
      else expect(state()).toBe(states.at(-1));
    };

    for (const [name, number] of deeds) attempt(() => DEEDS[name](desk, number));
    attempt(() => finishGroup(desk, 1));
    for (let game = 0; courseAt(desk).fixtures.some(isOpen); game++) {
      expect(game).toBeLessThan(60);
      attempt(() => DEEDS.next(desk, 7 * game));
    }

    const { standings, podium, outdated, fixtures } = courseAt(desk);
    const total = (field) => standings.reduce((sum, row) => sum + row[field], 0);
    expect(podium !== null).toBe(standings.some(({ entrant }) => isRanked(entrant)));
    expect(outdated).toEqual([]);
    expect(total('goalsFor')).toBe(total('goalsAgainst'));
    // History counts exactly the games that the tournament does.
    const counted = db.prepare("SELECT id FROM matches WHERE status = 'counted'").pluck().all();
    expect(new Set(counted)).toEqual(new Set(fixtures.flatMap(({ result }) => result?.matchId ?? [])));

    attempt(() => deleteTournament(db, id));
    for (const earlier of states.toReversed().slice(1)) {
      revert(db, 'undo');
      expect(state()).toBe(earlier);
    }
    for (const _ of states.slice(2)) revert(db, 'redo');
    expect(state()).toBe(states.at(-2));
  });
  fc.assert(property, { numRuns: teams <= 9 ? 8 : 1 });
});
