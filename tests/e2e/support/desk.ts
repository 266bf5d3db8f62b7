import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { answerFileDialogs, call, viewIn } from './app.ts';

const FIRST_NAMES = ['Christopher', 'Anna', 'Maximilian', 'Ieva', 'Ярослав', 'Oscar', 'Zoë', 'Edgars'];
const SURNAMES = ['Johansson', 'Johannesen', 'Lind', 'Bērziņš', 'Novák', 'Преображенский', 'Ek', 'Virtanen-Salo'];

/** Up to 64 different names, of which some begin alike. */
export function namesOf(count) {
  return Array.from({ length: count }, (_, at) => `${FIRST_NAMES[at % 8]} ${SURNAMES[(at + (at >> 3)) % 8]}`);
}

/** Sets a scene: the better seed wins each open game, for so many sweeps over the open games or to the end. */
export async function favouritesWin(page, tournamentId, sweeps = Number.POSITIVE_INFINITY) {
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const { next } = await viewIn(page, tournamentId);
    if (next.length === 0) return;
    for (const { id, home, away } of next) {
      const [more, fewer] = [3 + (id % 3), id % 2];
      const score = home.seed < away.seed ? { home: more, away: fewer } : { home: fewer, away: more };
      const teams = { home: home.team.id, away: away.team.id };
      await call(page, 'enterResult', { fixtureId: id, teams, score, decided: 'regulation', agreed: false });
    }
  }
}

/** The text of one of the open tournament's documents, saved from Share as a PDF. */
export async function printed({ app, page, folder }, title) {
  const file = join(folder, `${title}.pdf`);
  await answerFileDialogs(app, file);
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('dialog').getByRole('group', { name: title }).getByRole('button', { name: 'PDF' }).click();
  await expect(page.getByText(`Saved: ${file}`)).toBeVisible({ timeout: 60_000 });
  return execFileSync('pdftotext', ['-raw', file, '-'], { encoding: 'utf8' }).replace(/-\n/g, '-').replace(/\s+/g, ' ');
}

/** What cannot be read in the open screen: names that are cut off or split inside a word, and the width that spills out of the window. */
export function unreadable(page) {
  return page.evaluate(() => {
    const body = document.querySelector('.screen-body');
    const splitsAWord = (name) => {
      const text = document.createTreeWalker(name, NodeFilter.SHOW_TEXT).nextNode();
      return [...(text?.textContent.matchAll(/\p{L}+/gu) ?? [])].some(({ index, 0: word }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      });
    };
    const cut = [...body.querySelectorAll('.whole-name')].filter(
      (name) => name.scrollWidth > name.clientWidth + 1 || splitsAWord(name),
    );
    return [...cut.map((name) => name.textContent), ...(body.scrollWidth > body.clientWidth ? ['the screen'] : [])];
  });
}
