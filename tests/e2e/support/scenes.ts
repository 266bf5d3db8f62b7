import { openDatabase } from '../../../db/open.ts';
import { databaseFile } from '../../../electron/data-folder.ts';
import { saveSeason } from '../../../electron/services/hall/seasons.ts';
import { squadOf } from '../../../electron/services/teams/squads.ts';
import { found, playMatch, playSeason, settleDueGames } from '../../support/career.ts';
import { fillHistory } from '../../support/history.ts';
import { realGames } from '../../support/recorded-games.ts';
import { scratchFolder } from '../../support/store.ts';

/** A data folder with a finished tournament, one under way and two careers, and a route to each screen. */
export function livedIn() {
  const folder = scratchFolder();
  const db = openDatabase(databaseFile(folder));
  fillHistory(db, 19 + 12, realGames(4, 3), 3);
  const careerId = found(db);
  playSeason(db, careerId, 2, 1);
  const underWay = found(db, { seed: 7 });
  playMatch(db, underWay, 1, 2);
  for (let round = 0; round < 2; round++) settleDueGames(db, underWay);
  db.exec('UPDATE unlocked_kits SET celebrated = 1');
  const playerId = squadOf(db, 1).lineUp.C.id;
  const seasonId = saveSeason(db, { name: 'Winter', points: [3, 2, 1], best: null, tournamentIds: [1, 2] });
  db.close();
  const routes = [
    ...['home', 'quickMatch', 'practice', 'settings', 'tournaments', 'newTournament', 'teams', 'import'],
    ...['history', 'careers', 'lockerRoom', 'trainer', 'club'],
  ].map((screen) => ({ screen }));
  return {
    folder,
    routes: [
      ...routes,
      { screen: 'tournament', tournamentId: 1 },
      { screen: 'tournament', tournamentId: 2 },
      { screen: 'roster', teamId: 1 },
      { screen: 'matchPage', matchId: 1 },
      { screen: 'playerPage', playerId },
      { screen: 'compare', first: { playerId } },
      { screen: 'teamPage', teamId: 1 },
      { screen: 'personPage', person: 'Anna' },
      { screen: 'career', careerId },
      { screen: 'career', careerId: underWay },
      { screen: 'season', seasonId },
      { screen: 'training', person: 'Anna', task: { combination: 'agdur', stage: 'slow' } },
      { screen: 'board', tournamentId: 2 },
    ],
  };
}

/** A long screen comes on a part at a time, and may rest for a frame between two. */
function filled(page) {
  return page.evaluate(async () => {
    const elements = document.getElementsByTagName('*');
    for (let stillFrames = 0; stillFrames < 3; ) {
      const before = elements.length;
      await new Promise(requestAnimationFrame);
      const isLoaded = !document.querySelector('.loading') && document.querySelector('main, .ice');
      stillFrames = isLoaded && elements.length === before ? stillFrames + 1 : 0;
    }
  });
}

/** Calls `look` on the open screen, once for each of its tabs, which it turns by keyboard. */
export async function onEachTab(page, look) {
  await filled(page);
  await look(0);
  const tabs = page.getByRole('tab');
  const count = (await page.getByRole('dialog').count()) > 0 ? 0 : await tabs.count();
  for (let tab = 1; tab < count; tab++) {
    await tabs.nth(tab - 1).press('ArrowRight');
    await tabs.nth(tab).and(page.locator('[aria-selected="true"]')).waitFor();
    await filled(page);
    await look(tab);
  }
}
