import { tabulate } from '../../../core/export/fields.ts';
import type { Subject } from '../../../core/export/query.ts';
import type { ExportTable } from '../../../core/export/table.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { phaseName } from '../../../core/tournament/names.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import { summaryOf } from '../../../core/tournament/view.ts';
import type { Db } from '../../../db/connection.ts';
import { listSeasons } from '../../../db/seasons.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { seasonView } from '../hall/seasons.ts';
import { isAbout, tournamentsIn } from './subject.ts';

/** Everyone, in the order as things stand. A place that a game can still change is unknown. */
export function placesExport(db: Db, t: Translate, subject: Subject): ExportTable {
  const rows = tournamentsIn(db, subject).flatMap((id) => {
    const tournament = tournamentById(db, id);
    return stateOf(tournament)
      .places.filter(({ entrant }) => isAbout(subject, entrant.team))
      .map(({ place, entrant, phase }) => ({
        tournament: tournament.name,
        place,
        team: teamLabel(entrant.team),
        phase: phase && phaseName(t, phase),
      }));
  });
  const first = subject.tournamentId ? [] : (['tournament'] as const);
  return tabulate(t, 'places', [...first, 'place', 'team', 'phase'], rows);
}

/** Oldest first, and then the seasons, whose games are their tournaments. */
export function tournamentsExport(db: Db, t: Translate, subject: Subject): ExportTable {
  const rows = tournamentsIn(db, subject).map((id) => {
    const { name, entrants, played, games, champion, finished } = summaryOf(tournamentById(db, id));
    const state = finished ? 'finished' : played > 0 ? 'underWay' : 'drawn';
    const winner = champion && teamLabel(champion.team);
    return { name, kind: 'tournament', state, entrants: entrants.length, played, games, champion: winner };
  });
  const seasons = (subject.tournamentId ? [] : listSeasons(db).reverse()).map(({ id, name }) => {
    const { rows: people, evenings } = seasonView(db, id);
    const played = evenings.filter(({ places }) => places).length;
    return {
      name,
      kind: 'season',
      state: null,
      entrants: people.length,
      played,
      games: evenings.length,
      champion: null,
    };
  });
  const fields = ['name', 'kind', 'state', 'entrants', 'played', 'games', 'champion'] as const;
  return tabulate(t, 'tournaments', fields, [...rows, ...seasons]);
}
