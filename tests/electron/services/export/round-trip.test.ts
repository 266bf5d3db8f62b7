import { expect, test } from 'vitest';
import { translator } from '../../../../core/text/translate.ts';
import { insertPlayer } from '../../../../db/players.ts';
import { fileContent } from '../../../../electron/files/export/content.ts';
import { jsonOf } from '../../../../electron/files/export/json.ts';
import { enterResult } from '../../../../electron/services/desk/results.ts';
import { createTournament, tournamentCalled, tournamentView } from '../../../../electron/services/desk/tournaments.ts';
import { storedTable } from '../../../../electron/services/export/tables.ts';
import { runImport } from '../../../../electron/services/import/import.ts';
import { ensureTeam } from '../../../../electron/services/teams/teams.ts';
import { freshDb } from '../../../support/store.ts';

const FILES = [
  ['csv', 'en', false],
  ['csv', 'ru', true],
  ['xlsx', 'en', false],
  ['xlsx', 'ru', false],
];
const NAMES = ['=1+1', "'=quoted", `O'Reilly, "Ace"`, '<b>x</b>', '-Ёж; младший-', 'Jaromír Jágr'];

const rowsOf = (db, query) => JSON.parse(jsonOf(storedTable(db, translator('en'), query)));

async function carry(from, query, to, options, [format, language, decimalComma]) {
  const t = translator(language);
  await runImport(to, t, Buffer.from(await fileContent([storedTable(from, t, query)], format, decimalComma)), options);
}

test.for(FILES)('rosters saved as %s in %s come back the same in another copy of the app', async (file) => {
  const [from, to] = [freshDb(), freshDb()];
  const { team } = ensureTeam(from, '@Буран');
  const ratings = { speed: 50, shot: 50, control: 50, reflexes: 50 };
  for (const [index, name] of NAMES.entries()) {
    const position = ['G', 'D', 'F', 'C', 'LW', 'RW'][index];
    insertPlayer(from, team.id, { name, number: index === 1 ? null : index, position, ratings });
  }
  await carry(from, { what: 'roster' }, to, { kind: 'roster' }, file);
  expect(rowsOf(to, { what: 'roster' })).toHaveLength(150 + NAMES.length);
  expect(rowsOf(to, { what: 'roster' })).toEqual(rowsOf(from, { what: 'roster' }));
});

test.for(FILES)('games saved as %s in %s fill in the same tournament elsewhere, play-off and all', async (file) => {
  const [from, to] = [freshDb(), freshDb()];
  const spec = { name: 'Cup', entrants: ['CAN', 'RUS', ...NAMES.slice(0, 2)].map((team) => ({ team })) };
  const tournamentId = createTournament(from, spec);
  createTournament(to, spec);
  for (let game = 0; game < 9; game++) {
    const decided = ['regulation', 'overtime', 'shootout'][game % 3];
    const result = { score: { home: 2, away: game % 2 ? 3 : 1 }, decided, playedAt: `2014-02-0${game + 1}` };
    enterResult(from, { fixtureId: tournamentView(from, tournamentId).next[0].id, ...result });
  }
  await carry(from, { what: 'games', tournamentId }, to, { kind: 'results', tournament: 'Cup' }, file);
  for (const what of ['games', 'standings'])
    expect(rowsOf(to, { what, tournamentId: tournamentCalled(to, 'Cup') })).toEqual(
      rowsOf(from, { what, tournamentId }),
    );
});
