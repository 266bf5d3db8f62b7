import type { PageSubject } from '../../core/api/publish.ts';
import { type Language, languageAmong, say } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';
import { readSettings } from '../../db/settings.ts';
import { keptPages, rewritePages } from '../publish/kept-pages.ts';
import { webPage } from '../publish/page.ts';
import { english, tell } from './terminal.ts';

/** It is for the players, so unless told it speaks the window's language, not the command line's. */
export function pageForCommand(db: Db, subject: PageSubject, wanted?: Language): string {
  const language = wanted ?? readSettings(db).language;
  const system = new Intl.DateTimeFormat().resolvedOptions().locale;
  return webPage(db, subject, language === 'system' ? languageAmong([system]) : language);
}

/** A page that cannot be written does not fail the command, whose change is stored. */
export async function rewriteAfterCommand(db: Db): Promise<void> {
  await rewritePages(db);
  for (const { failure } of keptPages(db)) if (failure) tell(say(english, failure));
}
