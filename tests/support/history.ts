import { stateOf } from '../../core/tournament/state.ts';
import { isOpen } from '../../core/tournament/tournament.ts';
import { transact } from '../../db/changes.ts';
import { linkMatch } from '../../db/fixtures.ts';
import { insertPlayedMatch } from '../../db/matches.ts';
import { openDatabase } from '../../db/open.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { databaseFile } from '../../electron/data-folder.ts';
import { follow } from '../../electron/services/desk/amend.ts';
import { sheetFor } from '../../electron/services/desk/fixture-sheet.ts';
import { createTournament } from '../../electron/services/desk/tournaments.ts';
import { realGames } from './recorded-games.ts';
import { scratchFolder } from './store.ts';

const NATIONS = ['CAN', 'RUS', 'USA', 'SWE', 'FIN', 'CZE'];
const CLUBS = ['Otters', 'Lynx', 'Буран', 'Owls', 'Метель', 'Bisons', 'Comets', 'Pike', 'Ravens', 'Moose'];
const PEOPLE = ['Anna', 'Борис', 'Chloé', 'Дима'];
const FIRST_GAME = Date.parse('2024-01-06T12:00:00Z');
const HOUR = 3_600_000;

/**
 * Adds default tournaments until `total` matches are stored, with their plays and clips. Playing 10,000 would take hours,
 * so `games` are dealt out again and again. Every fourth tournament is for clubs, and people have some of the teams.
 */
export function fillHistory(db, total, games, minutes = 5) {
  const count = (table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  let stored = count('matches');
  const playTournament = (number) => {
    const entrants = NATIONS.map((nation, seat) => ({
      team: number % 4 === 0 ? CLUBS[(number / 4 + seat) % CLUBS.length] : nation,
      person: PEOPLE[(number + seat) % NATIONS.length] ?? null,
    }));
    const id = createTournament(db, { name: `Cup ${number}`, entrants, rules: { minutes } });
    while (stored < total) {
      const tournament = tournamentById(db, id);
      const open = stateOf(tournament).fixtures.filter(isOpen);
      if (open.length === 0) return;
      for (const fixture of open.slice(0, total - stored)) {
        const record = games[(stored * stored + 7 * number + (stored >> 1)) % games.length];
        const playedAt = new Date(FIRST_GAME + 2 * HOUR * stored++).toISOString();
        linkMatch(db, fixture.id, insertPlayedMatch(db, sheetFor(db, tournament, fixture, 0), record, playedAt));
      }
      follow(db, id);
    }
  };
  transact(db, () => {
    while (stored < total) playTournament(count('tournaments') + 1);
  });
}

/** A data folder for each of the rising `sizes`, where a larger history begins as the smaller did. */
export async function historyFolders(sizes, games = realGames(8, 5)) {
  const db = openDatabase(databaseFile(scratchFolder()));
  const folders = [];
  for (const size of sizes) {
    fillHistory(db, size, games);
    folders.push(scratchFolder());
    await db.backup(databaseFile(folders.at(-1)));
  }
  db.close();
  return folders;
}
