// Takes the README's pictures from the real app, into docs/.
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../electron/launcher/runtime.ts';
import { scratchFolder, shaibu } from '../support/store.ts';
import { call, launch, openAt } from './support/app.ts';

const folder = scratchFolder();
await shaibu(folder, 'create', 'Winter Cup');
await shaibu(folder, 'simulate', 'Winter Cup', '--seed', '1', '--games', '12');
const { app, page } = await launch(folder);

async function take(name) {
  await page.screenshot({ path: join(PACKAGE_ROOT, 'docs', `${name}.png`) });
}

async function takeScreen(name, route) {
  await openAt(page, route);
  // Portraits and tables arrive after the screen's frame.
  await page.waitForTimeout(1500);
  await take(name);
}

const [{ id: tournamentId }] = await call(page, 'tournamentNames');
await takeScreen('tournament', { screen: 'tournament', tournamentId });
await takeScreen('stars', { screen: 'tournament', tournamentId, tab: 'stars' });

await openAt(page, { screen: 'tournament', tournamentId });
const upNext = page.getByRole('region', { name: 'Up next' });
await upNext.getByRole('button', { name: 'Watch' }).click();
await upNext.waitFor({ state: 'detached' });
await page.getByRole('button', { name: 'Watch' }).click();
await page.locator('.ice[data-moment="replay"]').waitFor({ timeout: 300_000 });
await page.locator('.ice[data-moment="live"]').waitFor();
await page.waitForTimeout(5000);
await take('match');
await app.close();
