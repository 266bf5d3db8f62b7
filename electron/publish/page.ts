import type { PageSubject } from '../../core/api/publish.ts';
import { type Language, type Translate, translator } from '../../core/text/translate.ts';
import type { Db } from '../../db/connection.ts';
import { tournamentView } from '../services/desk/tournaments.ts';
import { clocksOf } from '../services/hall/clocks.ts';
import { peopleStars } from '../services/hall/evenings.ts';
import { seasonView } from '../services/hall/seasons.ts';
import { playerTables } from '../services/history/leaders.ts';
import { framed, type Page } from './page/frame.ts';
import { seasonPage } from './page/season.ts';
import { starsAmongPeople, starsAmongPlayers } from './page/stars.ts';
import { tournamentPage } from './page/tournament.ts';

/** One self-contained web page. A `live` one is for the phones' server. */
export function webPage(db: Db, subject: PageSubject, language: Language, live = false): string {
  const t = translator(language);
  return framed(t, language, db.transaction(pageOf)(db, t, subject), live);
}

function pageOf(db: Db, t: Translate, subject: PageSubject): Page {
  if ('seasonId' in subject) return seasonPage(t, seasonView(db, subject.seasonId));
  const view = tournamentView(db, subject.tournamentId);
  const stars =
    view.venue === 'tables'
      ? starsAmongPeople(t, peopleStars(db, view.fixtures))
      : starsAmongPlayers(t, playerTables(db, subject));
  return tournamentPage(t, view, clocksOf(db)[view.id] ?? null, stars);
}
