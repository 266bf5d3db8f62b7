import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queryFor } from '../../../core/export/query.ts';
import { EQUAL_RATINGS } from '../../../core/match/setup.ts';
import { pick, seededRandom } from '../../../core/random.ts';
import { translator } from '../../../core/text/translate.ts';
import { playoffFor } from '../../../core/tournament/plan/built-in.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import { isOpen } from '../../../core/tournament/tournament.ts';
import { teamIdsOf } from '../../../db/fixtures.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { fileContent } from '../../../electron/files/export/content.ts';
import { enterResult } from '../../../electron/services/desk/results.ts';
import { createTournament } from '../../../electron/services/desk/tournaments.ts';
import { storedTable, tablesFor } from '../../../electron/services/export/tables.ts';
import { addPlayer } from '../../../electron/services/teams/rosters.ts';
import { ensureTeam } from '../../../electron/services/teams/teams.ts';
import { importResults, importRoster } from '../../support/importing.ts';
import { contentsOf, freshDb } from '../../support/store.ts';

const NAMES = ['=1+1', "'=1+1", '-', '@Анна', "'t Hart", 'Smith, "Al"; Jr', '007', '<b>Bo</b>', 'Total'];
const FORMS = [
  ['csv', 'en', false],
  ['csv', 'ru', true],
  ['xlsx', 'en', false],
  ['xlsx', 'ru', false],
];
const rowsOf = (db, what, subject = {}) => storedTable(db, translator('en'), queryFor(what, subject)).rows;

async function exported(db, what, subject, [format, language, decimalComma]) {
  const tables = tablesFor(db, translator(language), { what: 'everything', first: what, ...subject });
  return Buffer.from(await fileContent(tables, format, decimalComma));
}

test.each(FORMS)('rosters exported as %s in %s import as they were', async (...form) => {
  const [db, other] = [freshDb(), freshDb()];
  for (const [index, name] of NAMES.entries()) {
    const { id } = ensureTeam(db, name).team;
    for (const number of [null, 0, index + 1])
      addPlayer(db, id, { name, number, position: 'C', ratings: EQUAL_RATINGS });
  }
  await importRoster(other, await exported(db, 'roster', {}, form));
  expect(rowsOf(other, 'roster')).toEqual(rowsOf(db, 'roster'));
});

/** Types so many results, with scores so close that the seeding often decides. */
function play(db, id, games, random) {
  for (let game = 0; game < games; game += 1) {
    const tournament = tournamentById(db, id);
    const fixture = stateOf(tournament).fixtures.find(isOpen);
    if (!fixture) return;
    const mayDraw = tournament.rules.book === 'table-hockey' && fixture.stage === 'group';
    const goals = random() < 0.5 ? [1, 0] : [0, 1];
    const [home, away] = mayDraw && random() < 0.7 ? [1, 1] : goals;
    const ids = teamIdsOf(fixture);
    enterResult(db, {
      fixtureId: fixture.id,
      // With two teams, who hosts is all that a file knows of the seeding.
      teams: tournament.entrants.length > 2 && random() < 0.2 ? { home: ids.away, away: ids.home } : ids,
      score: { home, away },
      decided: mayDraw ? 'regulation' : pick(random, ['regulation', 'overtime', 'shootout']),
    });
  }
}

test('a tournament exported at any point imports to the same games and standings, play-off and all', async () => {
  const shape = fc.record({
    size: fc.integer({ min: 2, max: NAMES.length }),
    book: fc.constantFrom('iihf', 'table-hockey'),
    rounds: fc.constantFrom(1, 2),
    playoff: fc.constantFrom(0, 2, 4, 8),
    bestOf: fc.constantFrom(1, 3, 5, 7),
    games: fc.oneof(fc.constant(200), fc.nat(50)),
  });
  await fc.assert(
    fc.asyncProperty(shape, fc.integer(), fc.constantFrom(...FORMS), async ({ size, games, ...rules }, seed, form) => {
      const [db, other] = [freshDb(), freshDb()];
      const tournamentId = createTournament(db, {
        name: 'Cup',
        entrants: NAMES.slice(0, size).map((team) => ({ team })),
        rules: { ...rules, playoff: playoffFor(rules.playoff, size) },
      });
      play(db, tournamentId, games, seededRandom(seed));
      const file = await exported(db, 'games', { tournamentId }, form);
      await importResults(other, file, { book: rules.book });
      // The turn and the table are dealt anew.
      const facts = (of) => rowsOf(of, 'games', { tournamentId }).map((row) => row.slice(0, -2));
      expect(facts(other)).toEqual(facts(db));
      const places = (of) =>
        stateOf(tournamentById(of, tournamentId)).phases[0].groups[0].standings.map((row) => row.entrant.team.name);
      expect(places(other)).toEqual(places(db));
      const before = contentsOf(db);
      await importResults(db, file);
      expect(contentsOf(db)).toEqual(before);
    }),
    { numRuns: 40 },
  );
});
