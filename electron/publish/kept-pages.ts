import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { type KeptPage, keptPageSchema, type PageSubject, type Publishing } from '../../core/api/publish.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Phrase } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';
import { storedValue, storeValue } from '../../db/settings.ts';
import { saveFile } from '../files/save-file.ts';
import { GENERATOR } from './page/frame.ts';
import { webPage } from './page.ts';

/** By file: why its last writing failed. */
const failures = new Map<string, Phrase>();

export function keptPages(db: Db): Publishing['pages'] {
  const stored = storedValue(db, 'keptPages', keptPageSchema.array()) ?? [];
  return stored.map((page) => ({ ...page, failure: failures.get(page.file) ?? null }));
}

/** A subject is kept in one file, and a file holds one subject: a page saved over a kept one ends that. */
export async function savePage(db: Db, page: KeptPage, keep: boolean): Promise<void> {
  const { subject, file, language } = page;
  await saveFile(file, webPage(db, subject, language));
  failures.delete(file);
  const before = keptPages(db);
  const others = before.filter((kept) => (isDeepStrictEqual(kept.subject, subject) ? !keep : kept.file !== file));
  if (keep || others.length < before.length) store(db, keep ? [...others, page] : others);
}

export function stopRewriting(db: Db, subject: PageSubject): void {
  store(
    db,
    keptPages(db).filter((kept) => !isDeepStrictEqual(kept.subject, subject)),
  );
}

/** Writes those that differ from their files. The page of something that was deleted stays as it is. */
export async function rewritePages(db: Db): Promise<void> {
  for (const { subject, file, language } of keptPages(db)) {
    const old = await readFile(file, 'utf8').catch(() => '');
    try {
      const page = webPage(db, subject, language);
      // The path may have come with a backup from another computer, so nothing but such a page is written over.
      if (!old.includes(GENERATOR)) throw new Refusal('hall.refusal.pageGone', { file });
      if (page !== old) await saveFile(file, page);
      failures.delete(file);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.key === 'desk.refusal.tournamentGone' || error.key === 'club.refusal.seasonGone') continue;
      failures.set(file, { key: error.key, values: error.values });
    }
  }
}

function store(db: Db, pages: readonly KeptPage[]): void {
  storeValue(db, 'keptPages', keptPageSchema.array().parse(pages));
}
