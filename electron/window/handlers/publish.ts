import { isDeepStrictEqual } from 'node:util';
import type { publishCalls } from '../../../core/api/publish.ts';
import type { Db } from '../../../db/connection.ts';
import { seasonById } from '../../../db/seasons.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { keptPages, rewritePages, savePage, stopRewriting } from '../../publish/kept-pages.ts';
import { networkAddresses, phonesNow, refreshPhones, servePhones, stopPhones } from '../../publish/phones.ts';
import type { Handlers } from '../handler.ts';
import { notify, onStoredChange } from '../notices.ts';
import { saveAs } from '../save-as.ts';

/** The desk's own windows ask first, and scores typed in a row make one page. */
const PUBLISH_AFTER_MILLISECONDS = 250;

/** The switch and the failures are in no table, so the windows are told as of a setting, which `publishing` reads. */
const announce = (): void => notify({ kind: 'changed', tables: ['settings'] });

let changed: Db | null = null;
let isPublishing = false;

onStoredChange(async (db) => {
  changed = db;
  if (isPublishing) return;
  isPublishing = true;
  try {
    while (changed) {
      await new Promise((resolve) => setTimeout(resolve, PUBLISH_AFTER_MILLISECONDS));
      const latest = changed;
      changed = null;
      if (latest.open) await publish(latest);
    }
  } finally {
    isPublishing = false;
  }
});

async function publish(db: Db): Promise<void> {
  refreshPhones(db);
  const before = keptPages(db);
  await rewritePages(db);
  if (!isDeepStrictEqual(before, keptPages(db))) announce();
}

export const publishHandlers: Handlers<typeof publishCalls> = {
  publishing: ({ db }) => ({ pages: keptPages(db), phones: phonesNow() }),
  savePage: (host, { subject, language, keep }) => {
    const { db } = host;
    const { name } =
      'seasonId' in subject ? seasonById(db, subject.seasonId) : tournamentById(db, subject.tournamentId);
    return saveAs(host, name, 'html', (file) => savePage(db, { subject, language, file }, keep)).finally(announce);
  },
  stopRewriting: ({ db }, subject) => stopRewriting(db, subject),
  networkAddresses,
  servePhones: ({ db }, wanted) => servePhones(db, wanted).finally(announce),
  stopPhones: () => {
    stopPhones();
    announce();
  },
};
