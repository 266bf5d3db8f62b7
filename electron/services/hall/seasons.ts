import { Refusal } from '../../../core/refusal.ts';
import { type Evening, rankingOf, type SeasonView } from '../../../core/season/ranking.ts';
import { type Season, seasonRulesSchema } from '../../../core/season/season.ts';
import { dayOf } from '../../../core/stats/match-row.ts';
import { fold } from '../../../core/text/fold.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import { change } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { listSeasons, removeSeason, seasonById, storeSeason, storeSeasonTournaments } from '../../../db/seasons.ts';
import { tournamentById, tournamentNames } from '../../../db/tournaments.ts';

/** Derived from the games each time, so a correction leaves nothing stale. */
export function seasonView(db: Db, id: number): SeasonView {
  return db.transaction(() => {
    const season = seasonById(db, id);
    const evenings = season.tournamentIds
      .map((tournamentId) => eveningOf(db, tournamentId))
      .sort((a, b) => Number(!a.places) - Number(!b.places) || a.day.localeCompare(b.day));
    return { ...season, evenings, rows: rankingOf(season, evenings) };
  })();
}

/** Without `id` it is a new one. Gives its id. */
export function saveSeason(db: Db, { id, tournamentIds, ...given }: Omit<Season, 'id'> & { id?: number }): number {
  const rules = seasonRulesSchema.parse(given);
  return change(
    db,
    { key: id ? 'club.change.editSeason' : 'club.change.addSeason', values: { name: rules.name } },
    () => {
      const other = findSeason(db, rules.name);
      if (other && other.id !== id) throw new Refusal('club.refusal.seasonNameTaken', { name: other.name });
      const known = new Set(tournamentNames(db).map((tournament) => tournament.id));
      if (!tournamentIds.every((tournamentId) => known.has(tournamentId)))
        throw new Refusal('desk.refusal.tournamentGone');
      const seasonId = storeSeason(db, rules, id && seasonById(db, id).id);
      storeSeasonTournaments(db, seasonId, tournamentIds);
      return seasonId;
    },
  );
}

/** Its tournaments stay. */
export function deleteSeason(db: Db, id: number): void {
  change(db, { key: 'club.change.deleteSeason', values: { name: seasonById(db, id).name } }, () =>
    removeSeason(db, id),
  );
}

/** Case and accents do not count. */
export function findSeason(db: Db, name: string): Season | undefined {
  return listSeasons(db).find((season) => fold(season.name) === fold(name));
}

/** Without a name, the newest. */
export function seasonCalled(db: Db, name?: string): Season {
  const season = name === undefined ? listSeasons(db)[0] : findSeason(db, name);
  if (season) return season;
  throw name === undefined ? new Refusal('club.refusal.noSeasonYet') : new Refusal('club.refusal.noSeason', { name });
}

function eveningOf(db: Db, tournamentId: number): Evening {
  const tournament = tournamentById(db, tournamentId);
  const { places, finished, fixtures } = stateOf(tournament);
  const [firstPlayed = tournament.createdAt] = fixtures.flatMap(({ result }) => result?.playedAt ?? []).sort();
  const placed = places.flatMap(({ place, entrant }) =>
    place ? [{ place, name: entrant.person ?? entrant.team.name }] : [],
  );
  return { tournamentId, name: tournament.name, day: dayOf(firstPlayed), places: finished ? placed : null };
}
